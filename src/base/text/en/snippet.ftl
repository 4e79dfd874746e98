### The code that embeds a page, and the dialog that offers it.

credit = { $page }, by Blunderscope
theme = Theme
readers-theme = Reader’s own
light-theme = Light
dark-theme = Dark
script = Script, which sizes itself
copy-script = Copy script
frame = Plain frame, where scripts are not allowed
copy-frame = Copy frame
preview = Preview

### The code that embeds a page, and the dialog that offers it.

credit = { $page }, by Blunderscope
# The page is the blog’s, in which the embed stands.
like-the-page = Like the page
readers-theme = Reader’s own
accent = Accent colour
background = Background
look-note = Only the script can follow the page. For a plain frame, choose the language and the background here.
shortcode = WordPress shortcode
plugin = The shortcode needs <a>our WordPress plugin</a>.
copy-shortcode = Copy shortcode
script = Script, which sizes itself
copy-script = Copy script
frame = Plain frame, where scripts are not allowed
copy-frame = Copy frame
preview = Preview

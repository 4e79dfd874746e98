# Why the library's database could not be used.

full = Storage is full. What was saved before is safe: delete some games, or free space on this device.
forbidden = This browser does not let the page store anything. Allow site data to keep a library.
newer = The library was last used by a newer Blunderscope. Reload to update.
blocked = Another tab has an older Blunderscope open, so the library cannot be updated yet. Close or reload that tab.
disconnected = The browser has lost its connection to the library. What was saved is safe: reload the page.
failed = The browser’s storage failed. What was saved is safe: try again.
missing = That game is not in the library on this device.
unreadable = That game’s record cannot be read. The library lists it, and keeps it as it is.

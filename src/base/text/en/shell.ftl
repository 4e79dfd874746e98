### What surrounds every page.

window-title = { $page } · Blunderscope
embed-landmark = Blunderscope: { $page }
menu = Tools
privacy = Everything runs on your device. No account, no tracking.
blog-example = Embed it in your blog
licences = Free software: licences and credits
close-dialog = Close

## Fetching a page

loading = Loading…
not-downloaded = A part of Blunderscope could not be downloaded. Check your connection.
try-again = Try again
reload = Reload the page

## Offline use and updates. A phone has little room for these.

ready-offline = Ready offline
offline-interrupted = Offline copy failed. Will retry.
update-ready = New version
update = Update

## Installing

install = Install
install-on-ios = Install on an iPhone or iPad
ios-share = Tap Share, the square with an arrow.
ios-add = Choose Add to Home Screen.
ios-open = Open Blunderscope from its icon once while you are online.

### Taking a review away: files, links, pictures and embeds.

export = Export
copy-fen = Copy FEN
download-pgn = Download PGN
download-json = Download JSON
writing = Writing the file
copy-link = Copy link
copy-embed-code = Copy embed code
embed-options = Embed options…
download-image = Download image
download-diagram = Download diagram
link-is-cut = The link leaves out the comments, to stay short. An embed or a PGN keeps them.

## Making an embed

embed-title = Embed this review
the-start = The start
starting-move = Starting move
at-the-bottom = At the bottom
caption = Caption
make-a-puzzle = Make a puzzle
puzzle-title = Embed this move as a puzzle
finding-solutions = Finding every move that is about as good as the best…
accepts = The puzzle accepts { $moves }.

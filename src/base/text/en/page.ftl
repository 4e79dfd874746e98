### What the page says before any binary runs.

# In the language itself.
language = English
title = Blunderscope: understand your chess mistakes
description = Blunder impact, accuracy and move label calculators, and game review with Stockfish. It all runs in your browser, with no account.
preview = How bad was that blunder? Three calculators and a full game review, in your browser.
picture = The three calculators, each with its result and chart
splash = Understand your chess mistakes.
no-script = Blunderscope needs JavaScript, because it does all its work on your device. Turn JavaScript on and reload.
no-wasm = Blunderscope needs WebAssembly, which this browser lacks or has turned off. Turn it on, or try another browser.
not-loaded = Blunderscope could not be loaded. Check your connection and reload. If that does not help, the browser may be too old.

# What the review and practice workflows have to say.

no-moves = There are no moves in it.
still-open = That was not opened, and your game is as it was.
attempt-not-saved = This attempt was not saved. { $cause }
attempt-without-game = This attempt is not saved, because its game is not in your library. “Save to library” on the review page keeps both.

engine-download = The engine could not be downloaded. Check your connection.
engine-crash = The engine keeps crashing. Closing other tabs may free some memory.
engine-hang = The engine has stopped answering.
engine-unsupported = This browser is too old to run the engine, which needs WebAssembly SIMD. Update it: on an iPhone or iPad, to iOS 16.4 or later.

no-moves = No contiene jugadas.
still-open = No se abrió, y tu partida sigue como estaba.
attempt-not-saved = Este intento no se guardó. { $cause }
attempt-without-game = Este intento no se guarda, porque su partida no está en tu biblioteca. “Guardar en la biblioteca”, en la página de revisión, conserva ambos.

engine-download = No se pudo descargar el motor. Comprueba tu conexión.
engine-crash = El motor falla una y otra vez. Cerrar otras pestañas puede liberar memoria.
engine-hang = El motor dejó de responder.
engine-unsupported = Este navegador es demasiado antiguo para el motor, que necesita WebAssembly SIMD. Actualízalo: en iPhone o iPad, a iOS 16.4 o posterior.

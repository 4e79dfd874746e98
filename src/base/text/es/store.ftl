full = El almacenamiento está lleno. Lo ya guardado está a salvo: elimina algunas partidas o libera espacio en este dispositivo.
forbidden = Este navegador no permite que la página guarde nada. Permite los datos de sitios para tener una biblioteca.
newer = La biblioteca se usó por última vez con una versión más reciente de Blunderscope. Recarga para actualizar.
blocked = Otra pestaña tiene abierta una versión anterior de Blunderscope, así que aún no se puede actualizar la biblioteca. Cierra o recarga esa pestaña.
disconnected = El navegador perdió la conexión con la biblioteca. Lo guardado está a salvo: recarga la página.
failed = Falló el almacenamiento del navegador. Lo guardado está a salvo: vuelve a intentarlo.
missing = Esa partida no está en la biblioteca de este dispositivo.
unreadable = No se puede leer el registro de esa partida. La biblioteca lo muestra en la lista y lo conserva tal cual.

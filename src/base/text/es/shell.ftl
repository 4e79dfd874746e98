window-title = { $page } · Blunderscope
embed-landmark = Blunderscope: { $page }
menu = Herramientas
privacy = Todo funciona en tu dispositivo. Sin cuenta ni rastreo.
blog-example = Insértalo en tu blog
licences = Software libre: licencias y créditos
close-dialog = Cerrar

loading = Cargando…
not-downloaded = No se pudo descargar una parte de Blunderscope. Comprueba tu conexión.
try-again = Reintentar
reload = Recargar la página

ready-offline = Listo sin conexión
offline-interrupted = Falló la copia local. Se reintentará.
update-ready = Nueva versión
update = Actualizar

install = Instalar
install-on-ios = Instalar en iPhone o iPad
ios-share = Toca “Compartir”, el cuadrado con una flecha.
ios-add = Elige “Añadir a pantalla de inicio”.
ios-open = Abre Blunderscope una vez desde su icono mientras tengas conexión.

unreadable = No se pudo leer ese archivo.
decoder-not-downloaded =
    No se pudo descargar la parte de Blunderscope que lee archivos comprimidos y codificaciones distintas de UTF-8.
    Comprueba tu conexión y vuelve a elegir el archivo.
not-text =
    { $format ->
        [rar] No se encontró ninguna partida: es un archivo RAR. Descomprímelo primero.
        [bzip2] No se encontró ninguna partida: el archivo está comprimido con bzip2. Descomprímelo primero.
        [seven-zip] No se encontró ninguna partida: es un archivo 7-Zip. Descomprímelo primero.
        [pdf] No se encontró ninguna partida: el archivo es un PDF. Guarda las partidas como texto sin formato.
        [rtf] No se encontró ninguna partida: el archivo es de texto enriquecido. Guarda las partidas como texto sin formato.
       *[image] No se encontró ninguna partida: el archivo es una imagen. Las partidas deben ir como texto sin formato.
    }
archive =
    { $error ->
        [too-large] Descomprimido, este archivo supera el límite de 50 MB. Descomprímelo y reparte sus partidas en archivos más pequeños.
        [nested] Es un archivo comprimido dentro de otro. Descomprime primero el exterior.
        [unsupported] Este ZIP tiene contraseña o una compresión distinta de Deflate. Descomprímelo primero.
        [no-games] No se encontró ninguna partida: es un documento de un procesador de textos o un ZIP sin ningún PGN. Guarda las partidas como texto sin formato.
       *[damaged] Este archivo comprimido está dañado o incompleto. Vuelve a descargarlo.
    }
in-file = { $name }: { $problem }
too-much = Los archivos suman más del límite de 50 MB, así que este no se abrió.
unknown-json = No se encontró ninguna partida: este JSON no es una exportación de Lichess ni de Chess.com.
cut-json = Este JSON está dañado o incompleto, así que no se pudieron leer sus últimas partidas.

window-title = { $page } · Blunderscope
embed-landmark = Blunderscope: { $page }
menu = Разделы
privacy = Всё работает на вашем устройстве. Без регистрации и слежки.
blog-example = Встроить в свой блог
licences = Свободное ПО: лицензии и авторы
close-dialog = Закрыть

loading = Загрузка…
not-downloaded = Часть Blunderscope не загрузилась. Проверьте соединение.
try-again = Повторить
reload = Перезагрузить страницу

ready-offline = Доступно офлайн
offline-interrupted = Сбой офлайн-копии. Повторим.
update-ready = Новая версия
update = Обновить

install = Установить
install-on-ios = Установка на iPhone или iPad
ios-share = Нажмите «Поделиться» — квадрат со стрелкой.
ios-add = Выберите «На экран „Домой“».
ios-open = Один раз откройте Blunderscope со значка, пока есть сеть.

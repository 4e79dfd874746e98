title = Разбор партии · Blunderscope
open-in-full = Открыть в Blunderscope
empty = В этой вставке нет разбора. Создайте её кнопкой «Копировать код».
accuracies = точность { $white }% – { $black }%

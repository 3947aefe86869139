## Syzygy endgame tables

chess-syzygy-found = Найдено таблиц Syzygy: { $count }, для позиций до { $pieces } фигур.
chess-syzygy-no-folder = Папка Syzygy { $folder } не найдена или недоступна для чтения.
chess-syzygy-empty-folder = В папке { $folder } нет файлов Syzygy (.rtbw или .rtbz).
chess-syzygy-missing = Не хватает файлов Syzygy: { $count } ({ $files }). Позиции, для которых они нужны, не получат оценки по Syzygy.
chess-syzygy-damaged = Файл Syzygy { $file } повреждён или неполон и не используется.
chess-syzygy-unreadable = Файл Syzygy { $file } не удалось прочитать, и он не используется: { $cause }

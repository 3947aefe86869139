## Every page

language-name = Русский
nav-site = Сайт
footer-private = Без регистрации и слежки: ваши партии остаются на этом сервере.
needs-scripts = Доске Plywood нужен JavaScript. Включите его для этого сайта.
loading = Загрузка…
close = Закрыть
copy = Копировать
your-name = Ваше имя
only-this-machine = Пока ссылка открывается только на этом компьютере. Чтобы пустить телефоны и другие компьютеры, запустите «plywood serve --lan».
failure-title = Не получилось
failure-home = К играм

## Settings

settings-title = Настройки
settings-language = Язык
settings-theme = Тема
settings-system = Как в системе
settings-light = Светлая
settings-dark = Тёмная
settings-autochoice = Превращать пешку в ферзя без вопроса
settings-confirm = Подтверждать ход вторым касанием
settings-never = Никогда
settings-premove = При предходе
settings-small = На мелких клетках
settings-always = Всегда
settings-sound = Звуки
settings-motion = Анимация фигур
settings-spelling = Читать буквы словами: альфа, браво
settings-size = Размер доски

## Rules

rules-title = { $game }: правила
rules-link = Правила
rules-others = Другие игры

## Home

home-heading = Выберите игру
home-lead = Играйте с компьютером, с другом по сети или с тем, кто сидит рядом.
home-code = Есть код?
home-code-go = Войти
home-lobby = Свободные столы
home-mine = Мои партии
home-mine-empty = Здесь будут ваши партии, и законченные, и нет.

## A new game

new-game = Новая партия
new-opponent = Соперник
new-computer = Компьютер
new-friend = Пригласить друга
new-shared = Вдвоём за экраном
new-watch = Два компьютера
new-weakest = Новичок
new-ratings = ≈ рейтинг
new-strongest = В полную силу
new-side = Моя сторона
new-random = Любая
new-name = Имя
new-clock = Часы
new-no-clock = Без часов
new-board = Доска
new-usual-size = { $game } { $width }×{ $height }
new-other = Другое…
new-other-clock = Минут каждому + секунд за ход
new-other-game = Название игры
new-balanced = Начать со случайного равного дебюта
new-listed = Показать стол всем, чтобы любой мог сесть или смотреть
new-position = Начать с позиции
new-position-hint = Вставьте позицию текстом
new-play = Играть

## A table

table-board = Доска
table-players = Игроки
table-game = Партия
table-moves = Ходы
table-pieces = Фигуры
table-type = Ход или «help»
table-mute = Без звука
table-board-hint = Стрелки перемещают, Enter делает ход, вопросительный знак показывает другие клавиши.
table-reconnecting = Восстанавливаем связь…
act-takeback = Вернуть
act-redo = Повтор
act-pause = Пауза
act-resume = Играть
act-take-over = Играть здесь
act-draw = Ничья
act-abort = Прервать
act-resign = Сдаться
act-rematch = Реванш
act-to-rematch = К реваншу
act-give-time = Добавить 15 секунд
step-flip = Перевернуть доску
step-start = Начальная позиция
step-back = Предыдущий ход
step-forward = Следующий ход
step-end = Последняя позиция
invite-heading = Пригласите соперника
invite-qr = Ссылка в виде QR-кода
invite-code = Отсканируйте, отправьте ссылку или назовите код для главной страницы:
invite-link = Ссылка
join-button = Сесть за стол

## Keys

keys-title = Клавиши и команды
keys-typed-title = В поле ввода
keys-typed =
    Nf3, e2e4, h8 :: Ход в нотации этой игры
    last, turn :: Последний ход; чья очередь
    clock, score, opponent :: Часы, счёт, соперник
    hint :: Хороший ход, в партии с компьютером
    moves :: Возможные ходы
    pieces, pieces n :: Где стоят фигуры: все или с одной буквой
    scan e, scan 4, scan e4 :: Что стоит на вертикали, горизонтали или поле
    takeback, redo, draw :: Вернуть ход, повторить его, предложить ничью
    accept, decline :: Принять или отклонить предложение
    resign, abort, claim :: Сдаться, отменить партию, потребовать победу, если соперник ушёл
    pause, resume, rematch :: Пауза, продолжить, реванш
    board, flip :: Перейти к доске; перевернуть её
keys-board-title = На доске
keys-board =
    Стрелки :: На соседнее поле; Home, End, Page Up и Page Down — к краю
    Enter или пробел, Esc :: Взять или поставить; отменить
    Буква, цифра :: На эту вертикаль или горизонталь
    Shift + буква :: К следующей фигуре с этой буквой: K, Q, R, B, N, P или X и O
    Shift + стрелка :: Прочитать фигуры в этом направлении
    - | / \ :: Прочитать горизонталь, вертикаль или диагональ
    {"."} * :: Прочитать ходы; прочитать взятия
keys-page-title = В любом месте страницы
keys-page =
    {"["} ] :: Предыдущий и следующий ход; также колесо мыши и стрелки вне доски
    f :: Перевернуть доску, находясь вне её
    : ? :: Перейти к полю ввода; показать этот список
    Правая кнопка :: Протяните для стрелки, щёлкните для круга; Shift и Alt меняют цвет
    Ctrl :: При превращении поступить вопреки настройке

## Live boards

boards-title = Трансляции
boards-empty = Открытых партий сейчас нет. Партия появляется здесь, если её создатель показал стол всем.

## Me

profile-title = Вы
profile-lead = Учётной записи нет. Этот браузер узнаётся по cookie, и ваши партии принадлежат ему.
profile-save = Сохранить
profile-device = Играть на другом устройстве
profile-device-help = Откройте там эту ссылку, и ваши партии появятся и на нём. Она работает один раз, 15 минут. Никому её не давайте.
profile-device-make = Создать ссылку
profile-recovery = Код восстановления
profile-recovery-help = Запишите этот код. Он вернёт ваши партии, если cookie будут удалены или у сервера сменится адрес. Новый код заменяет старый.
profile-recovery-make = Создать код
profile-recover = Введите код восстановления
profile-recover-go = Вернуть партии
link-title = Перенести партии сюда
link-help = Этот браузер станет игроком, создавшим ссылку. Продолжайте, только если создали её сами.
bring-games = Партии, уже сыгранные в этом браузере, тоже мои
link-go = Да, это моя ссылка

## About

about-title = О Plywood
about-what = Plywood — одна небольшая программа, чтобы играть в настольные игры и расти в них, на своём компьютере или на клубном.
about-privacy = Ей не нужен интернет, она ничего не загружает с других сайтов и никуда ничего не отправляет.
about-credits = Благодарности
about-licence = Plywood — свободная программа под лицензией MIT или Apache 2.0, на ваш выбор.

## My games, and games in and out

filter-any-game = Все игры
filter-result = Результат
filter-any-result = Любой результат
filter-won = Победы
filter-lost = Поражения
filter-first = Выиграл начинавший
filter-second = Выиграл второй
filter-draw = Ничьи
filter-none = Без результата
filter-player = Имя игрока
games-download = Скачать все
games-delete = Удалить все
games-download-help = Один файл со всеми партиями, которые подходят под фильтр и под его формат.
games-pages = Страницы
games-newer = Назад
games-older = Дальше
import-title = Импорт партий
import-hint = Вставьте или перетащите сюда что угодно: PGN, FEN, запись отелло, GGF, WTHOR, SGF, psq, список ходов
import-game = Что это за игра
import-any-game = Определить игру
import-choose = Выбрать файлы
import-go = Импорт
export-title = Скачать или продолжить
export-position = Показанная позиция
export-copy = Копировать
export-continue = Играть с этой позиции
export-download = Скачать партию
record-forks = Продолжения
record-tags = Сведения

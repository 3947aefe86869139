network-failed = Сервер недоступен. Проверьте, что он запущен и что вы в его сети.
copied = Скопировано
saved = Сохранено
labelled = { $label }: { $value }
list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {". "}
list-empty = Нет

## Home

versus = { $first } — { $second }
level = Уровень
level-of = { $side }: уровень
title-your-turn = ({ $count }) Ваш ход

## The board

square-forbidden = { $square }, запрещено
square-empty = { $square }, пусто
square-holds = { $square }, { $piece }
square-playable = { $square }, можно пойти
choose-piece = Выберите фигуру
choose-cancel = Отмена
picked-up = Выбрано: { $square }
put-down = Выбор снят
not-playable = { $square }: сюда хода нет
premove-set = Предход: { $square }
premove-gone = Предход отменён
looking-back-here = Вы смотрите прошлую позицию. Чтобы пойти, вернитесь к последней.
board-flipped = Доска перевёрнута
press-again = Нажмите ещё раз для подтверждения
spelling-alphabet = альфа браво чарли дельта эхо фокстрот гольф отель индия джульетта кило лима майк ноябрь оскар папа квебек ромео сьерра танго униформа виктор виски икс янки зулу

## A table

your-turn = Ваш ход
sending = Ход отправляется…
thinking = Компьютер думает…
seat-away = не в сети
played-in-terminal = Партия идёт в терминале
first-move-within = На первый ход { $time }
opponent-left = Соперник ушёл. Потребовать результат можно через { $time }.
opponent-gone = Соперник ушёл.
claim-win = Засчитать победу
claim-draw = Засчитать ничью
offer-accept = Принять
offer-decline = Отклонить
offer-withdraw = Отозвать
confirm-no = Играть дальше
confirm-resign = Сдать партию?
confirm-resign-yes = Сдаться
confirm-draw = Предложить ничью?
confirm-draw-yes = Предложить ничью
join-heading = { $name } приглашает вас сыграть
join-heading-open = Садитесь за стол
join-side = Ваша сторона: { $side }
no-moves-yet = Ходов пока нет
first-position = Начальная позиция
time-low = У вас осталось мало времени
untimed = Эта партия идёт без часов.
nothing-offered = Предложений, ждущих ответа, нет.
scan-what = Назовите вертикаль, горизонталь или поле, например «scan a».
announce-back = Возврат к позиции после хода: { $move }
announce-start = Возврат к начальной позиции

## My games, and games in and out

filter-nothing = Под этот фильтр не подходит ни одна партия.
page-number = Страница { $number }
delete = Удалить
confirm-delete = Удалить эту партию навсегда?
confirm-delete-all = Удалить все ваши партии навсегда?
confirm-delete-found = Удалить навсегда все партии, подходящие под фильтр?
importing = Идёт импорт…
import-added = Добавлено партий: { $count }.
import-known = Уже были: { $count }.
import-failed = Не прочитано: { $count }.
variation = Вариант
evaluation = Оценка { $value }

## The coach

engine-depth = глубина { $depth }
engine-exact = точно
hint-is = Подсказка: { $move }
accuracy = Точность { $percent } %
chance-at = { $move }: { $side } { $percent } %
marked-inaccuracy = Неточность
marked-mistake = Ошибка
marked-blunder = Грубая ошибка
marked-turn = Это переломный момент партии.
marked-none = Разбор не нашёл ошибок.
drills-due = Упражнений сейчас: { $count }
drills-later = Пока всё. Следующее упражнение: { $time }.
drills-none = Упражнений пока нет. Они берутся из ошибок в разобранных партиях.
reviews-queued = Партий ждёт разбора: { $count }
reviews-none = Неразобранных партий нет. Для загруженных партий укажите имя точно так, как оно в них записано.
progress-accuracy = Точность по партиям
progress-kinds = Самые частые ошибки
progress-level = Сыграть с уровнем { $level }

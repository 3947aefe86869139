## Groups

chess-endings-mates = Мат одинокому королю
chess-endings-pawns = Проведение пешки
chess-endings-against-pawn = Выигрыш против пешки
chess-endings-against-piece = Выигрыш против фигуры
chess-endings-holding = Удержание ничьей

## Endings

chess-ending-kqr-k = Ферзь и ладья
chess-ending-krr-k = Две ладьи
chess-ending-kq-k = Ферзь
chess-ending-kr-k = Ладья
chess-ending-kbb-k = Два слона
chess-ending-kbn-k = Слон и конь
chess-ending-kp-k = Король и пешка
chess-ending-kpp-k = Две пешки
chess-ending-kbp-k = Слон и пешка
chess-ending-knp-k = Конь и пешка
chess-ending-kp-kp = Пешка против пешки
chess-ending-kq-kp = Ферзь против пешки
chess-ending-kr-kp = Ладья против пешки
chess-ending-kq-kb = Ферзь против слона
chess-ending-kq-kn = Ферзь против коня
chess-ending-kp-kn = Пешка против коня
chess-ending-kp-kb = Пешка против слона
chess-ending-kq-kq = Ферзь против ферзя
chess-ending-kr-kr = Ладья против ладьи
chess-ending-kr-kb = Ладья против слона
chess-ending-kr-kn = Ладья против коня
chess-ending-kq-kr = Ферзь против ладьи
chess-ending-k-kp = Король против пешки
chess-ending-k-kbp = Король против слона и пешки
chess-ending-kb-kp = Слон против пешки
chess-ending-kn-kp = Конь против пешки
chess-ending-kp-kq = Пешка против ферзя
chess-ending-kp-kr = Пешка против ладьи
chess-ending-kb-kr = Слон против ладьи
chess-ending-kn-kr = Конь против ладьи

## How they are played

chess-advice-win-kqr-k = Одна фигура отрезает короля, другая даёт шах по соседней линии.
chess-advice-win-krr-k = Ладьи по очереди оттесняют короля. Когда он приближается, переводите их на другой край.
chess-advice-win-kq-k = Оттесните короля ферзём на край и подведите своего короля. Остерегайтесь пата.
chess-advice-win-kr-k = Отрежьте короля ладьёй и давайте шах, когда короли стоят друг против друга.
chess-advice-win-kbb-k = Держите слонов на соседних диагоналях и вместе с королём загоняйте короля соперника в угол.
chess-advice-win-kbn-k = Форсировать мат можно только в углу цвета слона. Конь отнимает поля, недоступные слону.
chess-advice-win-kp-k = Ведите короля впереди пешки и занимайте оппозицию.
chess-advice-win-kpp-k = Пусть пешки защищают друг друга. Берегите запасной ход пешкой, чтобы выиграть оппозицию.
chess-advice-win-kbp-k = Берегите пешку и выжидайте слоном. При ладейной пешке не пускайте короля в угол.
chess-advice-win-knp-k = Защищайте пешку конём сзади, пока не подойдёт король. Не спешите двигать ладейную пешку.
chess-advice-win-kp-kp = Считайте темпы и ищите ход королём, который помогает вашей пешке и мешает чужой.
chess-advice-win-kq-kp = Поставьте ферзя перед пешкой или загоните туда короля соперника, чтобы выиграть темп для своего.
chess-advice-win-kr-kp = Отрежьте короля ладьёй и спешите к пешке своим королём.
chess-advice-win-kq-kb = Наступайте по полям, недоступным слону.
chess-advice-win-kq-kn = Оттесняйте короля на край и следите за вилками.
chess-advice-win-kp-kn = Не подпускайте коня к пути пешки, чтобы он не смог отдать себя за неё.
chess-advice-win-kp-kb = Не пускайте слона на диагональ, с которой он задержит пешку.
chess-advice-win-kq-kq = Ищите шахи, которые ведут к мату или к сквозному удару.
chess-advice-win-kr-kr = Ищите сквозной удар или угрозу мата, которая выигрывает ладью.
chess-advice-win-kr-kb = Не пускайте короля в безопасный угол и нападайте на слона с угрозой мата.
chess-advice-win-kr-kn = Отрежьте коня от короля и поймайте его.
chess-advice-win-kq-kr = Оттесните короля на край, цугцвангом заставьте ладью отойти и выиграйте её двойным ударом.
chess-advice-hold-k-kp = Встаньте перед пешкой, держите оппозицию и отступайте прямо назад.
chess-advice-hold-k-kbp = Выиграйте пешку или доберитесь до угла, недоступного слону.
chess-advice-hold-kb-kp = Издали держите поле на пути пешки и отдайте за неё слона.
chess-advice-hold-kn-kp = Поставьте коня перед пешкой. Выиграть темп помогут шах или вилка.
chess-advice-hold-kp-kp = Считайте темпы. Если ваша пешка гибнет, сразу занимайте оппозицию.
chess-advice-hold-kp-kq = Ладейная или слоновая пешка на предпоследней горизонтали спасает благодаря пату в углу.
chess-advice-hold-kp-kr = Продвигайте пешку вместе с королём и отталкивайте им короля соперника.
chess-advice-hold-kb-kr = Если вас теснят, отступайте в угол, недоступный вашему слону.
chess-advice-hold-kn-kr = Держите коня рядом с королём и избегайте углов.

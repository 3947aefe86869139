## The games

game-tictactoe = 三目並べ
pitch-tictactoe = 3つ並べたら勝ち。だれもが最初に覚えるゲームです。
game-gomoku = 五目並べ
pitch-gomoku = 止めきれない攻めを作り、広い盤に石を5つ並べましょう。
game-gomoku-exact = 五目並べ（ちょうど5）
pitch-gomoku-exact = ちょうど5つで勝ち。6つ以上並べても勝ちになりません。
game-renju = 連珠
pitch-renju = 公平にした五目並べ。先手の黒には三三・四四・長連の禁手があります。
rows-mnk = { $length }目並べ
rows-sized = { $game } { $width }×{ $height }
rows-x = バツ
rows-o = マル
rows-black = 黒
rows-white = 白
piece-cross = バツ
piece-nought = マル
piece-black-stone = 黒石
piece-white-stone = 白石
reason-row = 列がそろいました
reason-foul = 黒が禁手を打ちました
reason-only_fouls = 黒には禁手しか残っていません
reason-board_full = 盤が埋まりました

## Sizes

rows-malformed-size = 「{ $name }」には盤の一辺の数が1つ必要です。例：{ $game }:9
rows-malformed-mnk = 「{ $name }」には幅、高さ、並べる数が必要です。例：mnk:7x6x4
rows-side-out-of-range = 盤の各辺は{ $least }マスから{ $most }マスまでです。
rows-length-too-short = 並べる数は{ $least }以上にしてください。
rows-length-too-long = 長いほうの辺が{ $side }マスの盤に{ $length }個は並びません。

## Moves

rows-spoken-move = { $square }
rows-spoken-win = { $square }、列が完成
rows-spoken-foul = { $square }、禁手（{ $foul }）
rows-foul = { $square } は{ $foul }になるため、黒は打てません。
rows-overline = 長連
rows-double-four = 四四
rows-double-three = 三三
rows-pass-not-allowed = このゲームにパスはありません。空いているマスを指定してください。

## Positions

rows-cell-count = この盤は{ $expected }マスですが、局面は{ $found }マスです。
rows-row-count = この盤は{ $expected }行ですが、局面は{ $found }行です。
rows-row-width = この盤の幅は{ $expected }マスですが、上から{ $row }行目は{ $found }マスです。
rows-unknown-symbol = 「{ $symbol }」はマスに置けません。X、O、空きマスはピリオドで書いてください。
rows-unknown-turn = 「{ $text }」は手番ではありません。XかOと書いてください。
rows-uneven-counts = 交互に打ってXが{ $x }個、Oが{ $o }個になることはありません。この局面から始めるには、空白のあとに手番を付けてください。
rows-play-after-win = { $winner }の列がそろっていますが、数を見るとそのあとに相手が打っています。
rows-two-winners = 双方の列がそろっていますが、対局は先にそろった時点で終わります。

## Rules

rules-tictactoe =
    目的 :: 縦・横・斜めのどれかに、自分の印を先に3つ並べます。
    打ち方 :: バツが先手です。交互に、空いているマスに印を1つ書きます。列ができないまま盤が埋まったら引き分けです。
    大きな盤 :: 4×4では4つ、5×5では5つ並べます。「4目並べ 7×6」などは名前の数だけ並べれば勝ちで、それより長くても勝ちです。印はどの空きマスにも書けて、下には落ちません。
    最初のコツ :: リーチを2つ同時に作る手を探しましょう。相手は片方しか止められません。
rules-gomoku =
    目的 :: 縦・横・斜めのどれかに、自分の石を先に5つ以上続けて並べます。
    打ち方 :: 黒が先手です。交互に、空いている交点に石を1つ打ちます。石は動かすことも取ることもありません。列ができないまま盤が埋まったら引き分けです。
    最初のコツ :: 両端の空いた四は止められないので、両端の空いた三はすぐに止めましょう。勝つには、四三のように攻めを2つ同時に作る手を探します。
rules-renju =
    目的 :: 縦・横・斜めのいずれかに、先に自分の石を五つ並べます。黒はちょうど五つ、白は五つ以上で勝ちです。
    着手 :: 黒から始め、空いている交点に交互に一つずつ石を置きます。並ばないまま盤が埋まれば引き分けです。
    黒の禁手 :: 黒は長連、四四、三三を打てません。ただし、同時に五ができる場合は打てます。禁手の点には赤い×が付きます。三は、禁手でない手で達四にできるものだけを数えます。
    最初のヒント :: 黒は四三を作って勝ちます。白は、止める点が禁手になる四でも勝てます。
rules-gomoku-exact =
    目的 :: 縦・横・斜めのどれかに、自分の石を先にちょうど5つ続けて並べます。
    長連は勝ちになりません :: 6つ以上並べてもかまいませんが、黒も白も勝ちにはならず、対局は続きます。
    打ち方 :: 黒が先手です。交互に、空いている交点に石を1つ打ちます。石は動かすことも取ることもありません。列ができないまま盤が埋まったら引き分けです。

## Files

psq-lacks-setup = psqファイルには初期配置を保存できません。sgfを使ってください。
psq-lacks-pass = psq ファイルにはパスを書けません。sgf を使ってください。
rif-bad-xml = この RenjuNet ファイルの XML は壊れています: { $cause }
pbrain-swap2-stones = SWAP2BOARD の石は 0、3、5 個のいずれかです。{ $count } 個は使えません。

## The home page

group-gomoku = 五目並べ・連珠

line-direct = 直接打ち
line-indirect = 間接打ち
line-kansei = 寒星
line-keigetsu = 渓月
line-sosei = 疎星
line-kagetsu = 花月
line-zangetsu = 残月
line-ugetsu = 雨月
line-kinsei = 金星
line-shogetsu = 松月
line-kyugetsu = 丘月
line-shingetsu = 新月
line-zuisei = 瑞星
line-sangetsu = 山月
line-yusei = 遊星
line-chosei = 長星
line-kyogetsu = 峡月
line-kosei = 恒星
line-suigetsu = 水月
line-ryusei = 流星
line-ungetsu = 雲月
line-hogetsu = 浦月
line-rangetsu = 嵐月
line-gingetsu = 銀月
line-myojo = 明星
line-shagetsu = 斜月
line-meigetsu = 名月
line-suisei = 彗星

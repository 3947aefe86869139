## The game

game-othello = オセロ
pitch-othello = 相手の石をはさんで返し、最後に石の多いほうが勝ちです。
othello-black = 黒
othello-white = 白
piece-black-disc = 黒石
piece-white-disc = 白石
reason-no_moves = どちらも打てる場所がありません

## Moves

othello-spoken-move = { $square }、{ $flips }石返す
othello-spoken-pass = 打てる場所がないのでパス
othello-flips-nothing = { $square }に打っても石は返りません。1つ以上返せる場所に打ってください。
othello-pass-not-allowed = パスできるのは打てる場所がないときだけです。

## Positions

othello-square-count = オセロの局面はa1からh8までの64マスですが、これは{ $found }マスです。
othello-unknown-symbol = 「{ $symbol }」はマスに置けません。黒はX、白はO、空きマスは-と書いてください。
othello-ambiguous-star = 局面にXと*の両方があり、どちらが黒かわかりません。片方だけを使ってください。
othello-missing-turn = 局面に手番がありません。空白のあとにXかOを付けてください。
othello-unknown-turn = 「{ $text }」は手番ではありません。黒はX、白はOと書いてください。

## Rules

rules-othello =
    目的 :: 終局のときに、自分の色の石を相手より多くします。黒が先手です。
    打ち方 :: 縦・横・斜めに続く相手の石を、自分の石ではさむように打ちます。はさんだ石はすべて返って自分の色になります。打てる場所には点が表示されます。
    パス :: 打つときは必ず1つ以上の石を返します。打てる場所がなければ自動でパスになります。打てる場所があるときはパスできません。
    終局 :: どちらも打てなくなったら終局です。たいていは盤が埋まったときです。空きマスは勝ったほうの石として数えます。
    最初のコツ :: 隅の石は決して返されません。空いている隅の隣に打つときは気をつけましょう。序盤は石の多さより、打てる場所の多さが大切です。

## Files

file-holds-only-names = このWTHORファイルには名前しかありません。同じ場所にある.wtbファイルを開いてください。
wthor-names-damaged = これらの対局の名前が入った{ $file }が途中で切れているか、壊れています。入手し直すか、名前なしで読む場合はそのファイルを取り除いてください。
othello-quest-bad-json = オセロクエストの棋譜ではありません: { $cause }
othello-quest-lacks-moves = これはオセロクエストの対局の概要で、着手が含まれていません。棋譜そのものを保存してください。
theme-exactEnding = 終盤の読み切り

line-diagonal = 斜め取り
line-perpendicular = 縦取り
line-parallel = 並び取り
line-cow = 牛定石
line-tiger = 虎定石
line-rose = ローズ定石
line-chimney = チムニー
line-bat = こうもり定石
line-heath = 飛び出し定石
line-buffalo = バッファロー定石
line-snake = 蛇定石
line-raccoon-dog = 狸定石
line-stephenson = ステファンソン
line-no-kung = ノーカン
line-kung = カン
line-compoth = コンポス
line-leaders-tiger = リーダーズタイガー
line-brightwell = ブライトウェル
line-rose-bill = ローズビル
line-aubrey = オーブリー
line-cat = 猫定石
line-no-cat = ノーキャット
line-italian-opening = イタリアン
line-horse = 馬定石
line-ralle = ラール

## The games

game-chess = チェス
pitch-chess = 相手の一歩先を読み、キングを追い詰めましょう。
game-chess960 = チェス960
pitch-chess960 = 最初の駒の並びがランダムなので、定跡の暗記はいりません。
chess-numbered-start = チェス960（配置{ $number }）
chess-unknown-start = チェス960に「{ $number }」という配置はありません。番号は0から959までです。

## Sides and pieces

chess-white = 白
chess-black = 黒
piece-white-pawn = 白のポーン
piece-white-knight = 白のナイト
piece-white-bishop = 白のビショップ
piece-white-rook = 白のルーク
piece-white-queen = 白のクイーン
piece-white-king = 白のキング
piece-black-pawn = 黒のポーン
piece-black-knight = 黒のナイト
piece-black-bishop = 黒のビショップ
piece-black-rook = 黒のルーク
piece-black-queen = 黒のクイーン
piece-black-king = 黒のキング

## Endings

reason-checkmate = チェックメイト
reason-stalemate = ステイルメイト
reason-repetition = 同一局面が3回現れました
reason-fifty_moves = 駒取りもポーンの移動もないまま50手が過ぎました
reason-insufficient_material = どちらもメイトに必要な駒がありません
reason-dead_position = ポーンが固定され、どちらもメイトできません
reason-time_vs_insufficient_material = 時間切れですが、相手はメイトできません

## Moves read aloud

chess-role =
    { $role ->
       *[pawn] ポーン
        [knight] ナイト
        [bishop] ビショップ
        [rook] ルーク
        [queen] クイーン
        [king] キング
    }
chess-spoken-move = { chess-role }を{ $to }へ
chess-spoken-move-from = { chess-role }を{ $from }から{ $to }へ
chess-spoken-capture = { chess-role }で{ $to }を取る
chess-spoken-capture-from = { $from }の{ chess-role }で{ $to }を取る
chess-spoken-kingside = キングサイドにキャスリング
chess-spoken-queenside = クイーンサイドにキャスリング
chess-spoken-en-passant = { $move }、アンパッサン
chess-spoken-promotion = { $move }、{ chess-role }にプロモーション
chess-spoken-check = { $move }、チェック
chess-spoken-checkmate = { $move }、チェックメイト

## Refused moves

chess-not-a-move = 「{ $move }」は指し手として読めません。e4、Nf3、O-O、e2e4のように入力してください。
chess-illegal-move = この局面で{ $move }は指せません。
chess-king-in-check = { $move }は指せません。キングがチェックを受けます。
chess-ambiguous-move = { $move }に当てはまる手が複数あります。次から選んでください：{ $candidates }
chess-needs-promotion = { $move }にはプロモーションする駒（Q、R、B、N）が必要です。例：e8=Q
chess-cannot-promote = { $move }は指せません。プロモーションできるのは最終ランクに着いたポーンだけです。
chess-no-castling-right = { $move }は指せません。その側のキャスリングの権利はもうありません。
chess-castling-blocked = { $move }は指せません。間に駒があります。
chess-castling-attacked = { $move }は指せません。チェック中や、通るマス・着くマスが攻撃されているときはキャスリングできません。

## Positions that can't be read

chess-fen-ranks = 「{ $text }」はFENの盤面ではありません。/で区切った8ランクが必要ですが、{ $count }ランクです。
chess-fen-rank-length = FENの第{ $rank }ランクが8マスではなく{ $count }マスです。
chess-fen-piece = FENの「{ $text }」は駒（K、Q、R、B、N、P）でも空きマスの数でもありません。
chess-fen-turn = FENの手番はwかbです。「{ $text }」は使えません。
chess-fen-castling = FENのキャスリング権はKQkqの文字、ルークのファイル、または-です。「{ $text }」は使えません。
chess-fen-en-passant = FENのアンパッサン欄はマスか-です。「{ $text }」は使えません。
chess-fen-counter = FENの手数は0から65535までの整数です。「{ $text }」は使えません。
chess-fen-extra = FENの最後の欄のあとに「{ $text }」が続いています。
chess-dropped-castling = キングかルークが初期位置にないため、キャスリングの権利「{ $text }」は外されます。
chess-dropped-castling-960 = この配置でキャスリングできるのはチェス960だけなので、権利「{ $text }」は外されます。残すにはチェス960を選んでください。
chess-dropped-en-passant = { $square }で取れるポーンがないため、アンパッサンのマスは外されます。
chess-bad-packing = このバイト列は圧縮されたチェスの局面ではありません。

## Positions that can't be played from

chess-no-king = { $side }のキングがありません。
chess-too-many-kings = { $side }のキングが{ $count }個あります。ちょうど1個でなければなりません。
chess-too-many-pieces = { $side }の駒が{ $count }個あります。16個までです。
chess-pawn-on-end-rank = { $square }にポーンがあります。ポーンは第1ランクと第8ランクには置けません。
chess-waiting-side-in-check = { $side }がチェックを受けていますが、手番は{ $mover }です。

## Rules

rules-chess =
    目的 :: 相手のキングを逃げられないように攻撃します。白が先手で、交互に駒を1つずつ動かします。相手の駒のあるマスに進むと、その駒を取れます。取った駒は使えません。
    駒の動き :: ルークは縦横に、ビショップは斜めに、クイーンはその両方に何マスでも進めますが、駒は飛び越せません。キングは全方向に1マス進めます。ナイトは2マス進んで横に1マスずれた位置へ、駒を飛び越して進めます。
    ポーン :: ポーンは前に1マス進みます。最初の1手だけは2マス進めます。駒を取るときは斜め前に1マス進みます。最終ランクに着くとクイーン、ルーク、ビショップ、ナイトのどれかになります。相手のポーンが2マス進んで自分のポーンの利きを通過したら、直後の手に限りそのマスで取れます（アンパッサン）。
    チェックとチェックメイト :: キングが攻撃されている状態をチェックといい、次の手で必ず解消します。自分のキングがチェックになる手は指せません。チェックを受けて指せる手がなければ、チェックメイトで負けです。
    キャスリング :: キングをルークの方へ2マス動かすと、ルークがキングを飛び越して隣に来ます。どちらもまだ動いておらず、間のマスが空いていて、キングのいるマス・通るマス・着くマスが攻撃されていないことが条件です。
    引き分け :: チェックされていないのに指せる手がないとき（ステイルメイト）、駒の不足や固定されたポーンのためにどちらもメイトできないとき、同一局面が3回現れたとき、駒取りもポーンの移動もなく双方が50手指したとき、合意したときは引き分けです。
    最初のコツ :: ナイトとビショップはポーン約3個分、ルークは5個分、クイーンは9個分の価値があります。指す前に、相手の直前の手が何を狙っているかを確かめましょう。
rules-chess960 =
    初期配置 :: ポーンの後ろの駒を、白黒同じ並びでランダムに置きます。ビショップは別々の色のマスに、キングは2つのルークの間に置かれます。配置は960通りあります。
    キャスリング :: キングを自分のルークに重ねます。移動後の位置は通常のチェスと同じで、キングがgでルークがf、またはキングがcでルークがdです。どちらもまだ動いておらず、通るマスと着くマスにほかの駒がなく、キングのいるマス・通るマス・着くマスが攻撃されていないことが条件です。
    そのほか :: 駒の動き、チェックメイト、引き分けは通常のチェスと同じです。

## Credit

chess-pieces-credit = チェスの駒の絵はColin M. L. Burnett氏によるもので、BSDライセンスのもとで使用しています。

## Files

pgn-unclosed-comment = コメントが閉じられていません。
pgn-unclosed-variation = 変化が閉じられていません。
pgn-variation-before-move = 置き換える手より前に変化があります。
pgn-turn-contradicted = 局面は白番ですが、最初の手には黒の手として番号が付いています。
pgn-letters-ambiguous = 駒の文字をどの言語で読むかによって別の対局になります。言語を選んでください（コマンドラインでは --letters）：{ $known }。
pgn-letters-possible = { $cause }駒の文字が英語でない場合は、その言語を選んでください（コマンドラインでは --letters）：{ $known }。
chess-not-in-letters = 「{ $move }」は、この対局を読んでいる駒の文字 { $letters } では指し手になりません。

line-italian = イタリアン・ゲーム
line-spanish = ルイ・ロペス
line-scotch = スコッチ・ゲーム
line-kings-gambit = キングズ・ギャンビット
line-sicilian = シシリアン・ディフェンス
line-french = フレンチ・ディフェンス
line-caro-kann = カロ・カン・ディフェンス
line-scandinavian = スカンジナビアン・ディフェンス
line-queens-gambit = クイーンズ・ギャンビット
line-london = ロンドン・システム
line-kings-indian = キングズ・インディアン・ディフェンス
line-english = イングリッシュ・オープニング

## Polyglot books

chess-book-unreadable = 定跡ファイル { $file } を読み込めません：{ $cause }
chess-book-too-large = 定跡ファイル { $file } は { $mebibytes } MiB を超えるため、使いません。
chess-book-invalid = { $file } は Polyglot 形式の定跡ファイルではないか、壊れています。

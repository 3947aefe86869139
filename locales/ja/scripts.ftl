network-failed = サーバーに接続できません。起動しているか、同じネットワークにいるかを確認してください。
copied = コピーしました
saved = 保存しました
labelled = { $label }：{ $value }
list-separator = 、
clause-separator = 。
sentence-separator = 。
list-empty = なし
loading = 読み込み中…
close = 閉じる
copy = リンクをコピー
your-name = あなたの名前
only-this-machine = 今はこのコンピューターからしかリンクを開けません。スマートフォンやほかのコンピューターから使うには「plywood serve --lan」で起動してください。
nameless = ゲスト

## Home

versus = { $first } 対 { $second }
level = レベル
level-of = { $side }のレベル
title-your-turn = ({ $count }) あなたの番です
title-waiting = ({ $count }) あなたを待っています
rules-link = ルール
home-lobby = 募集中の対局
home-waiting = あなたを待っている対局
home-mine-empty = 対局は、途中のものも終わったものもここに保存されます。
boards-empty = 公開中の対局はありません。作成時に公開した対局がここに表示されます。

## The board

square-forbidden = { $square }、禁手
square-proposed = { $square }、候補
square-empty = { $square }、空き
square-holds = { $square }、{ $piece }
square-playable = { $square }、着手可能
choose-piece = 駒を選んでください
choose-cancel = キャンセル
picked-up = { $square }を選びました
put-down = 選択を解除しました
not-playable = { $square }：ここには着手できません
premove-set = プリムーブ：{ $square }
premove-gone = プリムーブを取り消しました
looking-back-here = 過去の局面を表示中です。着手するには最新の局面に戻ってください。
board-flipped = 盤を反転しました
press-again = もう一度押すと確定します
spelling-alphabet = アルファ ブラボー チャーリー デルタ エコー フォックストロット ゴルフ ホテル インディア ジュリエット キロ リマ マイク ノベンバー オスカー パパ ケベック ロメオ シエラ タンゴ ユニフォーム ビクター ウイスキー エックスレイ ヤンキー ズールー

## A table

your-turn = あなたの番です
earlier-view = 過去の局面
in-the-game = 現在：{ $status }。
you-passed = 打てる場所がないので、あなたはパスしました。
side-passed = { $side }は打てる場所がなく、パスしました。
opening-over = 開局が終わりました。
opening-side = あなたは{ $side }です。
opening-side-for-now = 今のところ、あなたは{ $side }です。
sending = 手を送信しています…
thinking = コンピューターが考えています…
seat-away = 退席中
played-in-terminal = ターミナルで対局中です
first-move-within = 初手まで残り{ $time }
opponent-left = 相手が退席しました。あと{ $time }で勝ちを申請できます。
opponent-gone = 相手が退席しました。
claim-win = 勝ちを申請
claim-draw = 引き分けにする
offer-accept = 承諾
offer-decline = 断る
offer-withdraw = 取り下げる
confirm-no = 対局を続ける
confirm-resign = 投了しますか？
confirm-resign-side = { $name }の投了にしますか？
confirm-resign-yes = 投了する
confirm-draw = 引き分けを提案しますか？
confirm-draw-yes = 提案する
confirm-abort = この対局を結果なしで終えますか？
join-heading = { $name }さんから対局の招待です
join-heading-open = 席が空いています
join-side = あなたは{ $side }です
no-moves-yet = まだ着手はありません
move-pass = パス
first-position = 開始局面
time-low = 残り時間が少なくなっています
untimed = この対局に持ち時間はありません。
nothing-offered = 返事を待っている提案はありません。
scan-what = 「scan a」のように、列、行、マスを指定してください。
announce-back = { $move }の局面に戻りました
announce-start = 開始局面に戻りました
table-game = 対局
table-moves = 棋譜
table-mute = ミュート
table-reconnecting = 再接続しています…
table-erased = この対局は削除されました。
watch-code = 観戦用コード：
act-takeback = 待った
act-redo = 進める
act-pause = 一時停止
act-resume = 再開
act-take-over = ここで続ける
act-draw = 引き分け
act-abort = 中止
tournaments-title = 大会
to-tournament = 大会に戻る
act-berserk = バーサク
act-resign = 投了
act-rematch = 再戦
act-to-rematch = 再戦を見る
act-give-time = 15秒追加する
step-flip = 盤を反転
step-start = 開始局面
step-back = 前の手
step-forward = 次の手
step-end = 最新の局面
invite-heading = 相手を招待しましょう
invite-qr = リンクのQRコード
invite-code = QRコードかリンクを渡すか、ホームで入力するコードを伝えてください。
invite-link = リンク
join-button = 着席する

## My games, and games in and out

filter-nothing = 条件に当てはまる対局はありません。
page-number = { $number }ページ
delete = 削除
confirm-delete = この対局を完全に削除しますか？
confirm-delete-all = { $name }さんのすべての対局（{ $count }局）を完全に削除しますか？
confirm-delete-found = { $name }さんの対局のうち、条件に当てはまる{ $count }局を完全に削除しますか？
importing = 読み込んでいます…
import-added = { $count }局を追加しました。
import-known = { $count }局は登録済みです。
import-failed = { $count }件は読めませんでした。
filter-any-game = すべてのゲーム
filter-result = 結果
filter-any-result = すべての結果
filter-won = 勝ち
filter-lost = 負け
filter-first = 先手の勝ち
filter-second = 後手の勝ち
filter-draw = 引き分け
filter-none = 結果なし
filter-player = 対局者名
filter-own-results = あなた自身の結果です。読み込んだ対局には、対局者名を入力してください。
filter-won-by = { $name }さんが勝った対局
filter-lost-by = { $name }さんが負けた対局
games-download = まとめて保存
games-delete = まとめて削除
games-download-help = 絞り込みに当てはまり、その形式で保存できる対局を1つのファイルにします。
games-pages = ページ
games-newer = 前へ
games-older = 次へ
import-hint = PGN、FEN、オセロの棋譜、GGF、WTHOR、SGF、psq、手のリストを貼り付けるかドロップ
import-game = ゲームの種類
import-any-game = ゲームを自動判定
import-letters = チェスの駒の文字
import-any-letters = 駒の文字を自動判定
import-choose = ファイルを選ぶ
import-go = 読み込む
export-title = 保存・続きから対局
export-position = 表示中の局面
export-copy = コピー
export-continue = この局面から対局する
export-review = 検討結果を含める
export-download = 棋譜を保存
delete-details = 自分の変化、コメント、ドリルも削除されます。ほかの人の棋譜や検討は残り、人と対局中のものも残ります。
games-deleted = { $count }局を削除しました。
games-kept = 人と対局中の{ $count }局は残しました。
games-none-listed = 一覧に対局がありません。
download-games = { $count }局を保存します。
download-left-out = { $count }局は含まれません。
download-without-notes = { $count }局は変化、コメント、評価記号が省かれます。
download-whole = すべての手とコメントを保存します。
download-loses-notes = 変化、コメント、評価記号が省かれます。
download-cannot-hold = この形式ではこの対局を保存できません。
import-stop = 中止
import-running = 読み込み中です。終わるまで待つか、中止してください。
import-stopped = 読み込みを中止しました。
import-interrupted = 読み込み中に接続が切れました。
import-kept-unknown = 一部の対局は保存されている可能性があります。対局の一覧を確認してください。
import-again = 同じファイルをもう一度読み込むと、重複なしで残りが追加されます。
import-left = ページを離れたため、読み込みが終了しました。
import-files = 上のテキストではなく、次のファイルを読み込みます。
import-remove = { $name }を外す

## The coach

hint-step = ヒント { $step }/{ $steps }
hint-working = ヒントを探しています…
hint-not-now = ヒントは自分の番に使えます。
open-review = 検討
open-analysis = 解析
open-editor = 局面を編集
hint-ask = ヒント
comment-title = 自分のコメント

## A new game

new-game = 新規対局
new-opponent = 対局相手
new-computer = コンピューター
new-friend = 友だちを招待
new-shared = この画面で2人
new-watch = コンピューター同士
new-weakest = 初心者
new-ratings = レーティングは目安
new-character = コンピューターの相手
new-engine = エンジン
new-line = コンピューターの序盤
new-any-line = おまかせ
new-other-line = 双方の最初の数手
new-strongest = 最強
new-side = 自分の側
new-random = おまかせ
new-name = 名前
new-clock = 持ち時間
new-no-clock = 無制限
new-board = 盤
new-other = その他…
new-other-clock = 持ち時間（分）+ 1手ごとの加算（秒）
new-other-game = ゲーム名
new-balanced = ランダムな互角の序盤から始める
new-opening = 開局規定
new-no-opening = なし
new-listed = 公開して、だれでも参加・観戦できるようにする
new-position = 局面を指定して始める
new-position-hint = 局面をテキストで貼り付け
new-play = 対局する
new-clock-missing = 7+2のように持ち時間を入力するか、時計なしを選んでください。
new-link-cut-off = リンクが途中で切れているため、局面を読み取れません。

## Me

profile-save = 保存
profile-device = ほかの端末で対局する
profile-device-help = このリンクをその端末で開くと、同じ対局が使えるようになります。有効なのは15分間、1回だけです。ほかの人には渡さないでください。
profile-device-make = リンクを作る
profile-recovery = 復元コード
profile-recovery-help = このコードを控えておいてください。Cookieを消したり、サーバーのアドレスが変わったりしても、対局を取り戻せます。
profile-recovery-make = コードを作る
profile-recover = 復元コードを入力
profile-recover-go = 対局を復元
link-go = はい、自分のリンクです

## People who share a browser

someone-else = ほかの人に交代する
people-title = 対局するのは誰ですか？
people-current = 現在は{ $name }さんです（{ $count }局）。名前と対局は人ごとに残り、ここからワンタップで戻れます。
people-resume = { $name }さんとして続ける（{ $count }局）
people-new-name = 新しい人の名前
people-clock-running = { $name }さんの対局で時計が動いています。交代しても時計は止まりません。
namesake-question = { $name }さんはすでにいます。ご本人ですか？
namesake-another = 同じ名前の別の人です
rename-question = { $typed }さんは{ $name }さんと同じ人ですか？
rename-details = 名前を変えると、{ $name }さんの進行中と今後の対局に、どの端末でも反映されます。終わった対局は元の名前のままです。別の人なら対局は別になり、{ $name }さんはあとで戻れます。
rename-same = 同じ人：名前を変える
guest-games-question = ここにある対局（{ $count }局）はあなたのものですか？
guest-games-details = 名前なしで行われた対局です。ほかの人のものなら、{ $typed }さんの対局は別になります。
guest-games-mine = はい、自分のものです
outdated = このタブは{ $before }さん用に開かれましたが、このブラウザーは現在{ $now }さんが使っています。続けるには再読み込みしてください。
outdated-signed-out = このタブは{ $before }さん用に開かれましたが、その人はもうこのブラウザーを使っていません。続けるには再読み込みしてください。
outdated-reload = 再読み込み
recovery-exists = { $name }さんにはすでに復元コードがあります
recovery-exists-details = ほかの人に見られたおそれがあるなら置き換えてください。置き換えたコードは使えなくなります。
recovery-replace = 置き換える
recovery-keep = 残してもう1つ作る
sign-in-keeps = { $name }さん（{ $count }局）は引き続きこのブラウザーに記憶されます。
bring-games = { $name }さんの対局（{ $count }局）も自分のものなので引き継ぐ
cannot-bring-games = ほかの端末、リンク、または復元コードからも開けるため、これらの対局は引き継げません。
signed-in = { $name }さんとして続けます（{ $count }局）。
games-brought = このブラウザーでゲストとして行った対局（{ $count }局）を引き継ぎました。
sign-out = サインアウト
sign-out-help = このブラウザーからあなたの記録を消し、次の人が対局を開けないようにします。対局を取り戻すためのコードをお渡しします。
sign-out-question = { $name }さんをこのブラウザーからサインアウトしますか？
sign-out-code = 先にこのコードを控えてください。{ $name }さんの対局（{ $count }局）を取り戻せます。サインアウトをやめても有効です。
sign-out-code-saved = 控えたのでサインアウト
signed-out = { $name }さんはこのブラウザーからサインアウトしました。
people-puzzles = 解いた問題: { $count }。対局と一緒に扱われます。

## Lessons

square-star = { $square }、星
people-lessons = はじめたレッスン：{ $count }

## The computer's characters

opponent-style-pip = まだ練習中。すぐ飛びついて、よく見落とします。
opponent-style-moss = 安全に進めたいけれど、よくまちがえます。
opponent-style-dot = すぐ攻めたがり、守りを忘れます。
opponent-style-puddle = チャンスには飛びつくけれど、ねらいを見落とすことも。
opponent-style-button = 基本は知っていますが、初心者らしいミスをします。
opponent-style-burr = かんたんな手には用心深いけれど、だまされることも。
opponent-style-clover = ねらいをかけるのが大好き。まだミスもします。
opponent-style-pebble = 自然な手を選びますが、深いねらいは見落とします。
opponent-style-timber = 手がたく、冒険より守りを選びます。
opponent-style-ember = すきあらば攻め、ミスをのがしません。
opponent-style-bruin = もらえるものは取り、手放しません。
opponent-style-sage = がまん強く堅実で、めったにまちがえません。
opponent-style-frost = とても強い。しっかりした作戦が必要です。
opponent-style-cinder = エンジンそのもの。人とはちがう手を選びます。
opponent-style-echo = 勝っていると手をゆるめ、負けていると本気になって、接戦にします。

## A first visit

first-question = このゲームを知っていますか？
first-new = まだ知らない
first-learn = 最初のレッスンから
first-little = 少し知っている
first-well = よく知っている
first-play = { $name }と対局（コンピューター レート{ $rating }）
first-more = 友だちと・その他…
new-variant = ルール

## A beginner's aids

aids-careful = 気をつけて！
aids-think = 考えなおす
aids-play = このまま進める
aids-threatened = ねらわれている場所：{ $squares }

## The end of a game

ending-win = あなたの勝ち！
ending-loss = 今回は負けました
ending-draw = どちらもゆずらず
ending-win-against = { $name }に勝ちました！
ending-loss-against = 今回は{ $name }の勝ち
ending-reviewing = 対局をふり返っています…
ending-mistake = 勝負どころは{ $number }手目。{ $reason }
ending-praise = { $number }手目：{ $reason }
ending-accuracy = あなたの正確さは{ $percent }%でした。
ending-next = 次は{ $name }
aids-checking = 手をたしかめています…

bot-title = BOT
new-bot-or-engine = ボット・エンジン
new-rated = レート戦
challenge-decline = 断る
token = トークン
profile-board = 電子ボード
profile-board-help = lichessのBoard APIに対応したプログラムに、このサーバーのアドレスとトークンを設定すると、ここでの対局に使えます。新しいトークンを作ると前のものは無効になります。
profile-board-make = トークンを作成
profile-board-revoke = 取り消す
profile-board-revoked = トークンを無効にしました。

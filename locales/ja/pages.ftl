## Every page

language-name = 日本語
nav-site = サイト
footer-private = アカウントも追跡もありません。対局はこのサーバーにだけ保存されます。
needs-scripts = Plywoodの盤にはJavaScriptが必要です。このサイトで有効にしてください。
loading = 読み込み中…
close = 閉じる
copy = リンクをコピー
your-name = あなたの名前
only-this-machine = 今はこのコンピューターからしかリンクを開けません。スマートフォンやほかのコンピューターから使うには「plywood serve --lan」で起動してください。
failure-title = うまくいきませんでした
failure-home = ゲーム一覧に戻る

## Settings

settings-title = 設定
settings-language = 言語
settings-theme = テーマ
settings-system = 自動
settings-light = ライト
settings-dark = ダーク
settings-autochoice = 確認せずにクイーンにプロモーション
settings-confirm = 2回目のタップで着手を確定
settings-never = しない
settings-premove = プリムーブ時
settings-small = 小さいマスのみ
settings-always = 常に
settings-sound = 効果音
settings-motion = 駒のアニメーション
settings-spelling = 文字を単語で読み上げる（アルファ、ブラボー）
settings-size = 盤の大きさ

## Rules

rules-title = { $game }のルール
rules-link = ルール
rules-others = ほかのゲーム

## Home

home-heading = ゲームを選ぶ
home-lead = コンピューターとも、離れた席の友だちとも、隣の人とも対局できます。
home-code = 招待コード
home-code-go = 参加
home-lobby = 募集中の対局
home-mine = 自分の対局
home-mine-empty = 対局は、途中のものも終わったものもここに保存されます。

## A new game

new-game = 新規対局
new-opponent = 対局相手
new-computer = コンピューター
new-friend = 友だちを招待
new-shared = この画面で2人
new-watch = コンピューター同士
new-weakest = 初心者
new-ratings = レーティングは目安
new-strongest = 最強
new-side = 自分の側
new-random = おまかせ
new-name = 名前
new-clock = 持ち時間
new-no-clock = 無制限
new-board = 盤
new-usual-size = { $game } { $width }×{ $height }
new-other = その他…
new-other-clock = 持ち時間（分）+ 1手ごとの加算（秒）
new-other-game = ゲーム名
new-balanced = ランダムな互角の序盤から始める
new-listed = 公開して、だれでも参加・観戦できるようにする
new-position = 局面を指定して始める
new-position-hint = 局面をテキストで貼り付け
new-play = 対局する

## A table

table-board = 盤
table-players = 対局者
table-game = 対局
table-moves = 棋譜
table-pieces = 駒と石の位置
table-type = 手か「help」を入力
table-mute = ミュート
table-board-hint = 矢印キーで移動、Enterで着手、疑問符でほかのキーの一覧を表示します。
table-reconnecting = 再接続しています…
act-takeback = 待った
act-redo = 進める
act-pause = 一時停止
act-resume = 再開
act-take-over = ここで続ける
act-draw = 引き分け
act-abort = 中止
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

## Keys

keys-title = キーとコマンド
keys-typed-title = 入力欄で
keys-typed =
    Nf3, e2e4, h8 :: そのゲームの表記で書いた手
    last, turn :: 直前の手、手番
    clock, score, opponent :: 残り時間、石数や駒得、対局相手
    hint :: 良い手（コンピューター戦のみ）
    moves :: 合法手の一覧
    pieces, pieces n :: すべての駒、またはその文字の駒の位置
    scan e, scan 4, scan e4 :: その列、行、マスにあるもの
    takeback, redo, draw :: 待った、やり直し、引き分けの提案
    accept, decline :: 提案を承諾する、断る
    resign, abort, claim :: 投了、中止、相手の退席による勝ちの申請
    pause, resume, rematch :: 一時停止、再開、再戦
    board, flip :: 盤に移動する、盤を反転する
keys-board-title = 盤の上で
keys-board =
    矢印 :: 隣のマスへ。Home、End、Page Up、Page Downで端へ
    Enter・スペース、Esc :: 持つ・置く、取り消す
    英字、数字 :: その列や行へ
    Shift + 英字 :: その文字（K、Q、R、B、N、P、またはXとO）の次の駒へ
    Shift + 矢印 :: その方向にある駒を読み上げる
    - | / \ :: 行、列、斜めを読み上げる
    {"."} * :: 合法手を読み上げる、取る手を読み上げる
keys-page-title = ページのどこでも
keys-page =
    {"["} ] :: 前の手と次の手。ホイールや、盤の外での矢印キーも使えます
    f :: 盤を反転する（盤の外で）
    : ? :: 入力欄に移動する、この一覧を表示する
    右ボタン :: ドラッグで矢印、クリックで円。ShiftとAltで色が変わります
    Ctrl :: プロモーションのとき、設定と逆の動作にする

## Live boards

boards-title = ライブ観戦
boards-empty = 公開中の対局はありません。作成時に公開した対局がここに表示されます。

## Me

profile-title = あなた
profile-lead = アカウントはありません。このブラウザーをCookieで識別し、対局はこのブラウザーに結び付けられます。
profile-save = 保存
profile-device = ほかの端末で対局する
profile-device-help = このリンクをその端末で開くと、同じ対局が使えるようになります。有効なのは15分間、1回だけです。ほかの人には渡さないでください。
profile-device-make = リンクを作る
profile-recovery = 復元コード
profile-recovery-help = このコードを控えておいてください。Cookieを消したり、サーバーのアドレスが変わったりしても、対局を取り戻せます。新しく作ると古いコードは使えなくなります。
profile-recovery-make = コードを作る
profile-recover = 復元コードを入力
profile-recover-go = 対局を復元
link-title = 対局をこの端末に引き継ぐ
link-help = このブラウザーは、リンクを作った人として扱われます。自分で作ったリンクの場合だけ続けてください。
bring-games = このブラウザーでのこれまでの対局も自分のものにする
link-go = はい、自分のリンクです

## About

about-title = Plywoodについて
about-what = Plywoodは、自分やクラブのコンピューターでボードゲームを楽しみ、上達するための小さなプログラムです。
about-privacy = インターネットは不要で、ほかのサイトから何も読み込まず、どこにも何も送信しません。
about-credits = クレジット
about-licence = Plywoodは自由ソフトウェアです。MITライセンスとApache 2.0ライセンスのどちらかを選べます。

## My games, and games in and out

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
games-download = まとめて保存
games-delete = まとめて削除
games-download-help = 絞り込みに当てはまり、その形式で保存できる対局を1つのファイルにします。
games-pages = ページ
games-newer = 前へ
games-older = 次へ
import-title = 棋譜を読み込む
import-hint = PGN、FEN、オセロの棋譜、GGF、WTHOR、SGF、psq、手のリストを貼り付けるかドロップ
import-game = ゲームの種類
import-any-game = ゲームを自動判定
import-choose = ファイルを選ぶ
import-go = 読み込む
export-title = 保存・続きから対局
export-position = 表示中の局面
export-copy = コピー
export-continue = この局面から対局する
export-download = 棋譜を保存
record-forks = 次の手の候補
record-tags = 詳細

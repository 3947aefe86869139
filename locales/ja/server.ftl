## Refusals of a request

bad-json = リクエストのJSONが想定と異なります：{ $cause }
bad-request = リクエストの形式が正しくありません。
body-too-large = リクエストが大きすぎます。
body-stalled = リクエストの本文が途中で届かなくなりました。もう一度送ってください。
wrong-method = このアドレスはその種類のリクエストを受け付けません。
no-such-page = そのページは見つかりません。
no-guest = リクエストに有効なCookieもトークンもありません。ページを再読み込みするか、POST /api/guests でトークンを取得してください。
foreign-host = このサーバーはその名前では使えません。IPアドレスを使うか、--public-url を付けて起動してください。
foreign-origin = ほかのサイトのページからのリクエストです。
unknown-seat = 「{ $text }」は席の指定ではありません。me、open、computer:1〜computer:10、elo:400〜elo:2200、bot:名前、engine:名前を使ってください。
store-failed = サーバーが保存済みの対局にアクセスできなかったため、何も変更されていません。少し待ってからお試しください。
store-damaged = サーバーの保存データの一部が壊れているため、やり直しても解決しません。サーバーの管理者に伝えてください。バックアップから復元できます。
bad-code = 招待コードは6桁の数字です。
no-such-code = そのコードの進行中の対局はありません。
too-many-codes = コードの入力回数が多すぎます。1分ほどお待ちください。
bad-sign-in = そのコードやリンクは、間違っているか、使用済みか、期限切れです。
bad-owner-link = そのログイン用リンクは使用済みか期限切れです。「plywood login」で新しく作ってください。

## Games in and out

unknown-result = 「{ $text }」では絞り込めません。次から選んでください：{ $known }
import-too-large = 一度に読み込めるのは{ $size } MiB、{ $games }局、{ $files }ファイルまでです。分割してください。圧縮ファイルは展開後の大きさで数えます。

## Limits

too-many-guests = このアドレスからの新しいゲストが多すぎます。数分後にお試しください。
too-many-tables = このアドレスから始めた対局が多すぎます。数分後にお試しください。
too-many-actions = このアドレスからのリクエストが多すぎます。少しお待ちください。
too-many-sockets = このアドレスで開いているページが多すぎます。いくつか閉じてください。
too-many-imports = このアドレスからの取り込みが多すぎます。しばらくしてからお試しください。
imports-busy = サーバーが他の取り込みを処理中です。1分後にお試しください。
engine-time-used = エンジンの利用時間を使い切りました。数分で回復します。
store-full = サーバーのディスクがいっぱいのため、何も変更されていません。空きができれば対局を続けられ、その間時計は進みません。

## ひとつのブラウザーを使う人たち

person-changed = このブラウザーではいま { $name } がプレイしています。ページを再読み込みしてください。
no-such-person = このブラウザーはその人を覚えていません。
too-many-people = このブラウザーはすでに{ $most }人を覚えています。先にだれかがサインアウトしてください。
no-way-back = ほかに対局へ戻る方法がありません。サインアウトする前に復元コードを作ってください。
sign-in-games-moved = { $name } の対局{ $count }局をこちらへ移しました。
sign-in-games-stayed = { $name } に残った対局が{ $count }局あります。ふたりが対戦中の対局は移せません。
sign-in-games-left = { $name } の対局（{ $count }局）はそのまま残っています。このブラウザーから戻れます。
sign-in-games-not-moved = { $name } の対局（{ $count }局）は、ほかの端末や復元コードからも使えるため、移していません。

## 取り込みとダウンロード

bad-import-id = 取り込みの ID は、半角の英数字とハイフンで{ $longest }文字までです。
import-was-stopped = 取り込みを中止しました。新しく保存された対局は{ $added }局です。同じファイルをもう一度取り込むと残りが追加されます。重複はしません。
import-cut-short = 取り込みの途中で、サーバーが保存先に接続できなくなりました。新しく保存された対局は{ $added }局です。同じファイルをもう一度取り込むと残りが追加されます。重複はしません。
import-disk-full = 取り込みの途中で、サーバーのディスクがいっぱいになりました。新しく保存された対局は{ $added }局です。空きができたら同じファイルをもう一度取り込んでください。重複はしません。
nothing-to-download = この形式で保存できる対局はありません。

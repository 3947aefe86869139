## Refusals of a request

bad-json = リクエストのJSONが想定と異なります：{ $cause }
bad-request = リクエストの形式が正しくありません。
body-too-large = リクエストが大きすぎます。
wrong-method = このアドレスはその種類のリクエストを受け付けません。
no-such-page = そのページは見つかりません。
no-guest = リクエストに有効なCookieもトークンもありません。ページを再読み込みするか、POST /api/guests でトークンを取得してください。
foreign-host = このサーバーはその名前では使えません。IPアドレスを使うか、--public-url を付けて起動してください。
foreign-origin = ほかのサイトのページからのリクエストです。
unknown-seat = 「{ $text }」は席の指定ではありません。me、open、computer:1〜computer:10を使ってください。
store-failed = サーバーが保存済みの対局にアクセスできなかったため、何も変更されていません。少し待ってからお試しください。
bad-code = 招待コードは6桁の数字です。
no-such-code = そのコードで相手を待っている対局はありません。
too-many-codes = コードの入力回数が多すぎます。1分ほどお待ちください。
bad-sign-in = そのコードやリンクは、間違っているか、使用済みか、期限切れです。
bad-owner-link = そのログイン用リンクは使用済みか期限切れです。「plywood login」で新しく作ってください。

## Games in and out

unknown-result = 「{ $text }」では絞り込めません。次から選んでください：{ $known }
import-too-large = 一度に読み込めるのは{ $size } MiB、{ $games }局、{ $files }ファイルまでです。分割してください。
import-fault-in-file = { $file }：{ $cause }
import-which-game = どのゲームかが書かれていません。一覧から選んで、もう一度「読み込む」を押してください。
import-unknown-format = Plywoodが読める形式ではありません。手のリストなら、一覧からゲームを選んでください。

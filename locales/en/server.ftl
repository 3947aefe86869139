## Refusals of a request

bad-json = The request is not the JSON that was expected: { $cause }
bad-request = The request is not well formed.
body-too-large = The request is too large.
body-stalled = The request’s body stopped arriving. Send it again.
wrong-method = That address doesn’t take this kind of request.
no-such-page = There is no such page.
no-guest = The request has no valid cookie or bearer token. Reload the page, or get a token from POST /api/guests.
foreign-host = This server is not known by that name. Use its IP address, or start it with --public-url.
foreign-origin = The request came from another site’s page.
unknown-seat = “{ $text }” is not a seat. Use me, open, computer:1 to computer:10, elo:400 to elo:2200, bot:NAME or engine:NAME.
store-failed = The server could not reach its saved games, so nothing was changed. Try again in a moment.
store-damaged = Some of the server’s saved data is damaged, and trying again won’t help. Tell whoever runs the server: they can restore a backup.
bad-code = A table’s code has six digits.
no-such-code = No unfinished game has that code.
too-many-codes = Too many codes have been tried. Wait a minute.
bad-sign-in = That code or link is wrong, has been used, or has expired.
bad-owner-link = That sign-in link has been used or has expired. Run “plywood login” for a new one.

## Games in and out

unknown-result = “{ $text }” is not a result to filter by. Use one of: { $known }.
import-too-large = One import can take at most { $size } MiB, { $games } games and { $files } files. Split it up. Compressed files count as what they unpack to.

## Limits

too-many-guests = Too many new guests have come from your address. Try again in a few minutes.
too-many-tables = Too many games have been started from your address. Try again in a few minutes.
too-many-actions = Too many requests have come from your address. Wait a moment.
too-many-sockets = Too many pages are open at your address. Close some.
too-many-imports = Too much has been imported from your address. Try again later.
imports-busy = The server is busy with other imports. Try again in a minute.
engine-time-used = You have used your engine time for now. It comes back within a few minutes.
store-full = The server’s disk is full, so nothing was changed. Play goes on once there is room, and no clock runs meanwhile.

## People who share a browser

person-changed = { $name } is playing in this browser now. Reload the page.
no-such-person = This browser doesn’t remember that person.
too-many-people = This browser remembers { $most } people already. Sign one of them out first.
no-way-back = Nothing else leads to your games. Make a recovery code before you sign out.
sign-in-games-moved = Games moved here from { $name }: { $count }.
sign-in-games-stayed = Some games stay with { $name } ({ $count }). A game that you two are playing against each other can’t be moved.
sign-in-games-left = { $name } keeps their games ({ $count }), and can come back to them in this browser.
sign-in-games-not-moved = { $name } keeps their games ({ $count }), because another device or a recovery code leads to them too.

## Imports and downloads

bad-import-id = An import’s id is up to { $longest } Latin letters, digits and hyphens.
import-was-stopped = The import was stopped. New games that were kept: { $added }. Import the same files again to add the rest; nothing is added twice.
import-cut-short = The server could no longer reach its saved games part-way through the import. New games that were kept: { $added }. Import the same files again to add the rest; nothing is added twice.
import-disk-full = The server’s disk filled up part-way through the import. New games that were kept: { $added }. Once there is room, import the same files again to add the rest; nothing is added twice.
nothing-to-download = There is no game here that can be saved in that format.

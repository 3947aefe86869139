## Syzygy endgame tables

chess-syzygy-found = Syzygy tables found: { $count }, of up to { $pieces } pieces.
chess-syzygy-no-folder = The Syzygy folder { $folder } is missing or can't be read.
chess-syzygy-empty-folder = There are no Syzygy files (.rtbw or .rtbz) in { $folder }.
chess-syzygy-missing = Syzygy files missing: { $count } ({ $files }). Positions that need them get no value from Syzygy.
chess-syzygy-damaged = The Syzygy file { $file } is damaged or incomplete, and is not used.
chess-syzygy-unreadable = The Syzygy file { $file } can't be read, and is not used: { $cause }

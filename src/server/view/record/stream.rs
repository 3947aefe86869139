//! A whole game as JSON, which is written only as fast as the client reads it.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::{NodeView, RecordView};
use crate::contract::TreeCursor;
use crate::games;
use crate::language::{Language, Message};
use crate::services::Library;
use crate::services::library::GameTree;
use crate::table::GameId;

/// How many nodes are described and sent together.
const BATCH: usize = 1024;
/// Text can't be mistaken for this, because JSON escapes the quotes in it.
const NODES_START: &str = r#""nodes":["#;

impl RecordView {
    /// Answers with every node in full. `wrap` makes the answer's JSON around the view.
    pub async fn stream<T: Serialize>(
        id: GameId,
        tree: GameTree,
        language: Language,
        wrap: impl FnOnce(Self) -> T,
    ) -> Result<Response, Message> {
        let size = tree.record.nodes().len();
        let (view, writer) = Library::offload(size, move || {
            let view = Self::without_nodes(id, &tree, language)?;
            NodeWriter::new(tree, language).map(|writer| (view, writer))
        })
        .await?;
        let mut head = to_json(&wrap(view));
        let tail =
            head.split_off(head.find(NODES_START).expect("a view has nodes") + NODES_START.len());
        let batches = stream::try_unfold(writer, move |mut writer| {
            Library::offload(size, move || {
                writer.next_batch().map(|batch| batch.map(|json| (json, writer)))
            })
        });
        let body = stream::iter([Ok(head)]).chain(batches).chain(stream::iter([Ok(tail)]));
        Ok(([(header::CONTENT_TYPE, "application/json")], Body::from_stream(body)).into_response())
    }
}

struct NodeWriter {
    tree: GameTree,
    language: Language,
    cursor: TreeCursor,
    /// Each node's place in depth-first order.
    ranks: Vec<usize>,
    written: usize,
}

impl NodeWriter {
    fn new(tree: GameTree, language: Language) -> Result<Self, Message> {
        let record = &tree.record;
        let cursor = TreeCursor::new(&games::find(&record.game)?, record)?;
        let mut ranks = vec![0; record.nodes().len()];
        for (rank, node) in record.depth_first().enumerate() {
            ranks[node.index()] = rank;
        }
        Ok(Self { tree, language, cursor, ranks, written: 0 })
    }

    /// The next items of the JSON array, if there are any.
    fn next_batch(&mut self) -> Result<Option<String>, Message> {
        let record = &self.tree.record;
        let mut nodes: Vec<_> = record.nodes().skip(self.written).take(BATCH).collect();
        // Nodes that were added in turn to two long lines would otherwise replay a line each.
        nodes.sort_by_key(|node| self.ranks[node.index()]);
        let mut items = vec![String::new(); nodes.len()];
        for node in nodes {
            let ply =
                record.parent(node).map(|_| self.cursor.describe(record, node)).transpose()?;
            let view = NodeView::new(&self.tree, node, ply, self.language);
            items[node.index() - self.written] = to_json(&view);
        }
        let separator = if self.written == 0 { "" } else { "," };
        self.written += items.len();
        Ok((!items.is_empty()).then(|| format!("{separator}{}", items.join(","))))
    }
}

fn to_json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("views have only text and numbers for keys")
}

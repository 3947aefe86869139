//! Links as QR codes. There is none for a link too long to fit.

use qrcode::QrCode;
use qrcode::render::{svg, unicode::Dense1x2};

pub(super) fn qr_as_svg(link: &str) -> Option<String> {
    Some(QrCode::new(link).ok()?.render::<svg::Color>().build())
}

/// A QR code in half blocks, drawn for light text on a dark terminal.
pub fn qr_for_terminal(link: &str) -> Option<String> {
    let code = QrCode::new(link).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

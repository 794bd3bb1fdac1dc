//! The board as a picture file.

use std::path::Path;

use cairo::{Context, PdfSurface, Surface, SvgSurface};

use super::{Canvas, Geometry, Look, Overlay, Scene, backdrop, image};

const PIXELS: i32 = 1200;
/// The side of an SVG or PDF, which are drawn at the same size and scaled.
const POINTS: f64 = 480.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Png,
    Svg,
    Pdf,
}

impl Picture {
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub fn for_file(path: &Path) -> Option<Self> {
        [Self::Png, Self::Svg, Self::Pdf].into_iter().find(|picture| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(picture.extension()))
        })
    }
}

pub fn export(scene: &Scene, look: Look, picture: Picture) -> Result<Vec<u8>, cairo::Error> {
    let geometry = Geometry::new(scene.board.size(), PIXELS, look.coordinates);
    let draw = |cr: &Context| {
        backdrop::draw(cr, geometry, look)?;
        Canvas { cr, geometry, look, sprites: None }.scene(scene, Overlay::default())
    };
    let as_vectors = |surface: &Surface| {
        let cr = Context::new(surface)?;
        cr.scale(POINTS / f64::from(PIXELS), POINTS / f64::from(PIXELS));
        draw(&cr)?;
        let stream = surface
            .finish_output_stream()
            .ok()
            .and_then(|stream| stream.downcast::<Vec<u8>>().ok());
        stream.map(|bytes| *bytes).ok_or(cairo::Error::WriteError)
    };
    match picture {
        Picture::Svg => as_vectors(&*SvgSurface::for_stream(POINTS, POINTS, Vec::<u8>::new())?),
        Picture::Pdf => as_vectors(&*PdfSurface::for_stream(POINTS, POINTS, Vec::<u8>::new())?),
        Picture::Png => {
            let mut bytes = Vec::new();
            image(PIXELS, draw)?.write_to_png(&mut bytes).map_err(|_| cairo::Error::WriteError)?;
            Ok(bytes)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{BoardSize, Position, Rule};

    #[test]
    fn each_picture_is_of_its_own_kind() {
        let scene = Scene::of(&Position::parse("h8i9", Rule::Renju, BoardSize::default()).unwrap());
        for (picture, start) in
            [(Picture::Png, &b"\x89PNG"[..]), (Picture::Svg, b"<?xml"), (Picture::Pdf, b"%PDF")]
        {
            assert!(
                export(&scene, Look::default(), picture).unwrap().starts_with(start),
                "{picture:?}"
            );
        }
    }
}

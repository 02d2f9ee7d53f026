//! Reading a board from a screenshot.

use gridfall::formats::picture::{Picture, Rectangle};
use gridfall::samegame::{Cell, Colour};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::convert::{from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Part of a picture, in pixels from its top left. */
export interface PictureRectangle { x: number; y: number; width: number; height: number }

/** What a person can say to correct a reading. */
export interface PictureHints {
  /** Where to look. */
  crop?: PictureRectangle;
  /** The columns and rows that fill the crop exactly. */
  size?: [number, number];
  colours?: number;
}

/** A board as it was seen in a picture. */
export interface PictureSighting extends SameGameBoard {
  frame: PictureRectangle;
  /** Each colour's red, green and blue; null if the tiles are grey. */
  palette: [number, number, number][] | null;
  /** The tiles that a person should check. */
  doubtful: SameGameMove[];
}
"#;

/// `PictureSighting` in JavaScript.
#[derive(Serialize)]
struct PlainSighting {
    width: usize,
    height: usize,
    cells: Vec<i8>,
    frame: Rectangle,
    palette: Option<Vec<[u8; 3]>>,
    doubtful: Vec<Cell>,
}

/// Checks a picture's size, so that it can be refused before it is decoded.
///
/// # Errors
/// If it is past the limit.
#[wasm_bindgen(js_name = checkPictureSize)]
pub fn check_size(width: usize, height: usize) -> Result<(), JsError> {
    Ok(Picture::check_size(width, height)?)
}

/// Finds the SameGame board in a picture.
///
/// # Errors
/// If there is none, or the picture, the board or a hint is past the limits.
#[wasm_bindgen(js_name = readPicture, unchecked_return_type = "PictureSighting")]
pub fn read(
    image: &ImageData,
    #[wasm_bindgen(unchecked_param_type = "PictureHints")] hints: JsValue,
) -> Result<JsValue, JsError> {
    let rgba = image.data();
    let picture = Picture::new(image.width() as usize, image.height() as usize, &rgba)?;
    let sighting = picture.read(&from_js(hints)?)?;
    to_js(&PlainSighting {
        width: sighting.board.width(),
        height: sighting.board.height(),
        cells: sighting.cells.iter().map(|tile| tile.map_or(-1, Colour::cast_signed)).collect(),
        frame: sighting.frame,
        palette: sighting.palette,
        doubtful: sighting.doubtful,
    })
}

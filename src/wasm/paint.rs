//! Draws a tree on a canvas: time runs right, depth runs down, and a placement is a bar.
//!
//! Step n takes up the width from n - 1 to n, and the playhead stands between two steps.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::Solver;
use crate::run::tree::{Bar, Tree};

#[wasm_bindgen]
extern "C" {
    /// Where and how to draw, in device pixels: `Strip` in www/engine/types.js.
    pub type Strip;
    #[wasm_bindgen(method, getter)]
    fn from(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter, js_name = stepWidth)]
    fn step_width(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter, js_name = topLevel)]
    fn top_level(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter, js_name = rowHeight)]
    fn row_height(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter)]
    fn pixel(this: &Strip) -> f64;
    #[wasm_bindgen(method, getter)]
    fn hindsight(this: &Strip) -> bool;
    #[wasm_bindgen(method, getter, js_name = doomedFrom)]
    fn doomed_from(this: &Strip) -> usize;
    /// Makes the named colour of the theme the canvas's fill.
    #[wasm_bindgen(method)]
    fn pick(this: &Strip, colour: &str);
}

/// The least width and height, in CSS pixels, that have room for a symbol or a cross.
const LABEL_ROOM: f64 = 9.0;
const CROSS_ROOM: f64 = 4.0;

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    strip: &'a Strip,
    symbols: &'a [String],
    from: f64,
    step_width: f64,
    top_level: f64,
    row_height: f64,
    pixel: f64,
    playhead: u64,
    /// The colour last picked, since picking costs more than drawing.
    colour: &'static str,
}

pub fn paint(
    context: &CanvasRenderingContext2d,
    strip: &Strip,
    tree: &Tree,
    head: &Solver,
    symbols: &[String],
) {
    let mut painter = Painter {
        context,
        strip,
        symbols,
        from: strip.from(),
        step_width: strip.step_width(),
        top_level: strip.top_level(),
        row_height: strip.row_height(),
        pixel: strip.pixel(),
        playhead: head.steps_taken(),
        colour: "",
    };
    let hindsight = strip.hindsight();
    painter.outline(tree);
    painter.bars(tree, hindsight);
    painter.standing(head, strip.doomed_from());
    painter.events(tree, hindsight);
}

impl Painter<'_> {
    fn x(&self, position: u64) -> f64 {
        // Clamped, because a canvas loses precision far outside itself.
        let x = (position as f64 - self.from) * self.step_width;
        (x.max(-self.pixel).min(1e5) + 0.5).floor()
    }

    fn y(&self, level: usize) -> f64 {
        ((level as f64 - self.top_level) * self.row_height + 0.5).floor()
    }

    fn pick(&mut self, colour: &'static str) {
        if self.colour != colour {
            self.colour = colour;
            self.strip.pick(colour);
        }
    }

    /// The greatest depth of each slice, in a tint: it stands for the bars too thin to draw.
    fn outline(&mut self, tree: &Tree) {
        for (index, slice) in tree.slices.iter().enumerate() {
            if tree.grain == 1 && index < tree.refined {
                continue;
            }
            let (start, end) = (tree.edge(index), tree.edge(index + 1));
            self.pick(if start < self.playhead {
                "erased-tint"
            } else {
                "future-tint"
            });
            let (left, bottom) = (self.x(start), self.y(slice.depths.greatest.into()));
            self.context
                .fill_rect(left, 0.0, self.x(end) - left, bottom);
        }
    }

    fn bars(&mut self, tree: &Tree, hindsight: bool) {
        for bar in &tree.bars {
            let (start, end) = (bar.began - 1, bar.ended.unwrap_or(tree.edge(tree.refined)));
            if bar.ended.is_some() && end <= self.playhead {
                self.pick(if bar.sound == Some(true) {
                    "standing-tint"
                } else {
                    "erased"
                });
                self.block(bar, start, end, true);
            } else {
                self.pick(match bar.sound.filter(|_| hindsight) {
                    Some(true) => "standing-tint",
                    Some(false) => "erased-tint",
                    None => "future",
                });
                let labelled = hindsight && start >= self.playhead;
                self.block(bar, start.max(self.playhead), end, labelled);
            }
        }
    }

    /// The digits on the board now. They come from the playhead, so they never wait for the tree.
    fn standing(&mut self, head: &Solver, doomed_from: usize) {
        for level in 0..head.depth() {
            let bar = Bar::standing(head, level);
            self.pick(if level < doomed_from {
                "standing"
            } else {
                "doomed-bar"
            });
            self.block(&bar, bar.began - 1, self.playhead, true);
        }
    }

    /// Solutions, as lines down the strip, and failed checks, as crosses.
    fn events(&mut self, tree: &Tree, hindsight: bool) {
        let room = self.step_width.min(self.row_height);
        for (index, slice) in tree.slices.iter().enumerate() {
            let end = tree.edge(index + 1);
            if tree.edge(index) >= self.playhead && !hindsight {
                break;
            }
            if slice.solved {
                self.pick("solved");
                let (width, top) = (2.0 * self.pixel, self.y(slice.depths.greatest.into()));
                self.context
                    .fill_rect(self.x(end) - width, top, width, self.strip.height());
            } else if slice.failed && room >= CROSS_ROOM * self.pixel {
                self.pick("fail");
                self.label(
                    "\u{d7}",
                    self.x(end) - self.step_width / 2.0,
                    slice.depths.least.into(),
                );
            }
        }
    }

    fn block(&mut self, bar: &Bar, start: u64, end: u64, labelled: bool) {
        let (left, top) = (self.x(start), self.y(bar.level));
        let (width, height) = (self.x(end) - left, self.y(bar.level + 1) - top);
        if width <= 0.0 || height <= 0.0 || top < 0.0 {
            return;
        }
        // A gap parts a bar from its neighbours, where it can spare one.
        let trimmed = |length: f64| {
            if length >= 3.0 * self.pixel {
                length - self.pixel
            } else {
                length
            }
        };
        self.context
            .fill_rect(left, top, trimmed(width), trimmed(height));
        let room = LABEL_ROOM * self.pixel;
        if labelled && width >= room && height >= room {
            self.pick("ink");
            let symbol = &self.symbols[usize::from(bar.placement.digit.0) - 1];
            self.label(symbol, left + (width / 2.0).min(room), bar.level);
        }
    }

    fn label(&self, text: &str, centre: f64, level: usize) {
        let middle = self.y(level) + self.row_height / 2.0;
        // It can fail only on a coordinate that is not a number, and then there is nothing to draw.
        let _ = self.context.fill_text(text, centre, middle);
    }
}

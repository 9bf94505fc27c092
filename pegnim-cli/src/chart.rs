//! Drawing charts.

use std::io::Cursor;

use anyhow::{Result, anyhow};
use pegnim_core::Position;
use pegnim_solver::{Matrix, State, States, Stats};
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

/// The font that is built in and that text is measured in, then the like for an SVG's viewer.
const FONT: &str = "DejaVu Sans, Verdana, sans-serif";
const INK: RGBColor = RGBColor(0xb0, 0x22, 0x2e);
const RULING: RGBColor = RGBColor(0xdd, 0xdd, 0xdd);

/// In pixels: the chart of losses, then that of a level.
const SIZES: [(u32, u32); 2] = [(900, 480), (900, 920)];
/// The size of a shape's label.
const LABEL: u32 = 14;
/// The most shapes that have room for a label each along one side of a matrix.
const MOST_LABELS: u64 = 56;
/// The most characters in a label, which leaves most of the picture to the matrix.
const LONGEST_LABEL: usize = 25;
/// The room for an axis's ticks and its name, beside its labels.
const AXIS: u32 = 35;

/// A picture's file format.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Picture {
    Svg,
    Png,
}

impl Picture {
    /// The most patches on a side of a matrix. In SVG each is an element.
    pub(crate) fn patches(self) -> u16 {
        match self {
            Self::Svg => 190,
            Self::Png => 760,
        }
    }

    /// Whether a file is a chart as it was drawn, by this release or an earlier one.
    pub(crate) fn is_ours(self, file: &[u8]) -> bool {
        // Any other program that saves a picture packs its pixels into other bytes.
        let repacked = || {
            let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
            let size = Some(reader.info().size()).filter(|size| SIZES.contains(size))?;
            let mut pixels = vec![0; reader.output_buffer_size()?];
            reader.next_frame(&mut pixels).ok().and(png_file(size, &pixels).ok())
        };
        match self {
            Self::Svg => {
                file.starts_with(b"<svg width=\"900\"")
                    && String::from_utf8_lossy(file).contains(FONT)
            }
            Self::Png => repacked().is_some_and(|ours| ours == file),
        }
    }
}

fn png_file((width, height): (u32, u32), pixels: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(file)
}

pub(crate) enum Chart {
    Losses(Stats),
    /// The positions with this many balls, and the shapes of its rows and of its columns. A side
    /// with no room for its shapes has none.
    Level(u8, Matrix, [Vec<String>; 2]),
}

impl Chart {
    pub(crate) fn level(start: &Position, balls: u8, matrix: Matrix) -> Result<Self> {
        let states = States::new(start);
        let labels = |count: u64, step: u64, label: fn(Position) -> String| -> Result<_> {
            let state = |at| State { balls, place: 1 + at * step };
            let places = 0..if count <= MOST_LABELS { count } else { 0 };
            let all = places.map(|at| Ok(label(states.position(state(at))?)));
            let all = all.collect::<Result<Vec<_>>>()?;
            // A patch of many shapes cannot be named after one.
            let fit = matrix.patch == 1 && all.iter().all(|label| label.len() <= LONGEST_LABEL);
            Ok(if fit { all } else { Vec::new() })
        };
        let rows = labels(matrix.rows, matrix.columns, |at| format!("({})", at.balls))?;
        let columns = labels(matrix.columns, 1, |at| format!("[{}]", at.frame))?;
        Ok(Self::Level(balls, matrix, [rows, columns]))
    }

    /// The bytes of the picture's file.
    pub(crate) fn render(&self, picture: Picture, game: &str) -> Result<Vec<u8>> {
        // With a font of our own, a picture is the same on every machine.
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| anyhow!("the built-in font is damaged; install pegnim again"))?;
        let size = SIZES[usize::from(matches!(self, Self::Level(..)))];
        match picture {
            Picture::Svg => {
                let mut svg = String::new();
                self.draw(SVGBackend::with_string(&mut svg, size).into_drawing_area(), game)?;
                Ok(svg.into())
            }
            Picture::Png => {
                let mut pixels = vec![0; 3 * (size.0 * size.1) as usize];
                self.draw(BitMapBackend::with_buffer(&mut pixels, size).into_drawing_area(), game)?;
                png_file(size, &pixels)
            }
        }
    }

    fn draw<B: DrawingBackend<ErrorType: 'static>>(
        &self,
        page: DrawingArea<B, Shift>,
        game: &str,
    ) -> Result<()> {
        page.fill(&WHITE)?;
        let title = match self {
            Self::Losses(_) => "Share of positions lost for the player to move".into(),
            Self::Level(balls, ..) => format!("Losses (dark) and wins, with {balls} left to place"),
        };
        let area =
            page.margin(10, 10, 10, 25).titled(&title, (FONT, 22))?.titled(game, (FONT, 14))?;
        let mut chart = ChartBuilder::on(&area);
        chart.margin_top(10).x_label_area_size(45).y_label_area_size(80);
        match self {
            Self::Losses(stats) => draw_losses(&mut chart, stats)?,
            Self::Level(_, matrix, labels) => draw_matrix(&page, &mut chart, matrix, labels)?,
        }
        Ok(page.present()?)
    }
}

fn draw_losses<B: DrawingBackend<ErrorType: 'static>>(
    chart: &mut ChartBuilder<B>,
    stats: &Stats,
) -> Result<()> {
    let [first, last] = [stats.levels.first(), stats.levels.last()]
        .map(|level| level.map_or(1.0, |level| level.balls.into()));
    let mut chart = chart.build_cartesian_2d(first - 0.6..last + 0.6, 0.0..100.0)?;
    (chart.configure_mesh().disable_x_mesh().max_light_lines(0).label_style((FONT, 15)))
        .x_label_formatter(&whole)
        .y_label_formatter(&|share| format!("{share:.0}%"))
        .x_desc("Balls left")
        .draw()?;
    chart.draw_series(stats.levels.iter().map(|level| {
        let x = f64::from(level.balls);
        Rectangle::new([(x - 0.4, 0.0), (x + 0.4, 100.0 * level.share())], INK.filled())
    }))?;
    Ok(())
}

fn draw_matrix<B: DrawingBackend<ErrorType: 'static>>(
    page: &DrawingArea<B, Shift>,
    chart: &mut ChartBuilder<B>,
    matrix: &Matrix,
    [rows, columns]: &[Vec<String>; 2],
) -> Result<()> {
    let style = TextStyle::from((FONT, LABEL)).pos(Pos::new(HPos::Right, VPos::Center));
    for (side, labels) in [(LabelAreaPosition::Left, rows), (LabelAreaPosition::Bottom, columns)] {
        let widths = labels.iter().filter_map(|label| page.estimate_text_size(label, &style).ok());
        if let Some((widest, _)) = widths.max() {
            chart.set_label_area_size(side, widest + AXIS);
        }
    }
    // Shapes are numbered from 1, and each is centred on its number.
    let edge =
        |patches: usize, shapes: u64| (patches as u64 * matrix.patch).min(shapes) as f64 + 0.5;
    let (right, bottom) = (matrix.columns as f64 + 0.5, matrix.rows as f64 + 0.5);
    let mut chart = chart.build_cartesian_2d(0.5..right, bottom..0.5)?;
    (chart.configure_mesh().disable_mesh().label_style((FONT, 15)))
        .x_labels(if columns.is_empty() { 11 } else { 0 })
        .y_labels(if rows.is_empty() { 11 } else { 0 })
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .x_desc("Frame shape, in the order of the tables")
        .y_desc("Ball shape")
        .draw()?;
    for (row, label) in (1..).zip(rows) {
        let (x, y) = chart.backend_coord(&(0.5, row.into()));
        page.draw_text(label, &style, (x - 6, y))?;
    }
    for (column, label) in (1..).zip(columns) {
        let (x, y) = chart.backend_coord(&(column.into(), bottom));
        page.draw_text(label, &style.transform(FontTransform::Rotate270), (x, y + 6))?;
    }
    let darkest = matrix.shares.iter().flatten().copied().fold(0.0, f64::max);
    for (row, shares) in matrix.shares.iter().enumerate() {
        let lost = shares.iter().enumerate().filter(|&(_, &share)| share > 0.0);
        chart.draw_series(lost.map(|(column, share)| {
            let corner =
                |step| (edge(column + step, matrix.columns), edge(row + step, matrix.rows));
            // The root keeps a patch with few losses visible.
            let tint = |ink: u8| (255.0 - f64::from(255 - ink) * (share / darkest).sqrt()) as u8;
            let colour = RGBColor(tint(INK.0), tint(INK.1), tint(INK.2));
            Rectangle::new([corner(0), corner(1)], colour.filled())
        }))?;
    }
    // Faint lines lead the eye from a label to its cells.
    let edges = |labels: &[String]| (1..=labels.len()).map(|shape| shape as f64 + 0.5);
    let across = edges(rows).map(|y| [(0.5, y), (right, y)]);
    let down = edges(columns).map(|x| [(x, 0.5), (x, bottom)]);
    chart.draw_series(across.chain(down).map(|ends| PathElement::new(ends, RULING)))?;
    Ok(())
}

/// Labels only the ticks at whole numbers.
fn whole(tick: &f64) -> String {
    if (tick - tick.round()).abs() < 1e-6 { format!("{tick:.0}") } else { String::new() }
}

//! What comes before the first move: titles, settings and remarks.

use super::{
    fault::{Fault, ReadError, at},
    item::{Item, Line, parts},
    likeness::is_like_position,
    setting::Setting,
    title,
};
use crate::{Toy, notation::excerpt};

#[derive(Debug, Default)]
pub(super) struct Head {
    pub(super) settings: Vec<(usize, Setting)>,
    pub(super) titles: Vec<Line>,
    /// The titles and the remarks, in their order.
    pub(super) remarks: Vec<String>,
    /// All that follows.
    pub(super) body: Vec<Line>,
}

impl Head {
    pub(super) fn read(lines: &[Line], toy: &Toy) -> Result<Self, ReadError> {
        let mut head = Self::default();
        for (index, line) in lines.iter().enumerate() {
            if let Some(start) = head.read_line(line, toy).map_err(at(line.number, toy))? {
                head.body = lines[index..].to_vec();
                head.body[0].content.drain(..start);
                break;
            }
            head.remarks.extend((!line.comment.is_empty()).then(|| line.comment.clone()));
        }
        Ok(head)
    }

    /// Takes in a line, and says where the moves start if they start on it.
    fn read_line(&mut self, line: &Line, toy: &Toy) -> Result<Option<usize>, Fault> {
        let content = line.content.as_str();
        let leading = leading_settings(content, toy);
        if content.is_empty() || leading.as_ref().is_ok_and(|it| !it.settings.is_empty()) {
            let Leading { settings, remarks, rest } = leading?;
            self.settings.extend(settings.into_iter().map(|setting| (line.number, setting)));
            self.remarks.extend(remarks);
            return Ok(rest);
        }
        if leading.is_ok() && is_like_position(content) {
            return Err(Fault::Position(excerpt(content)));
        }
        let Some(settings) = title::settings_in(content, toy) else {
            return leading.map(|_| Some(0));
        };
        // Among the settings, plain words are more likely a setting misspelt.
        let is_plain = content.starts_with(char::is_lowercase) && !content.contains("move");
        if is_plain && !self.settings.is_empty() {
            return Err(Fault::Setting(excerpt(content)));
        }
        self.settings.extend(settings.into_iter().map(|setting| (line.number, setting)));
        self.remarks.push(line.typed.clone());
        self.titles.push(line.clone());
        Ok(None)
    }
}

/// The settings that a line starts with, and their remarks.
pub(super) struct Leading {
    pub(super) settings: Vec<Setting>,
    remarks: Vec<String>,
    /// Where the rest of the line starts.
    rest: Option<usize>,
}

pub(super) fn leading_settings(content: &str, toy: &Toy) -> Result<Leading, Fault> {
    let (mut settings, mut remarks) = (Vec::new(), Vec::new());
    for (start, part) in parts(content) {
        // A board has `;` between its pegs, so it takes the rest of the line.
        if let Some(Setting::Board(_)) = Setting::read_list(part, toy) {
            let item = Item::new(&content[start..]);
            settings.extend(Setting::read_list(&item.text, toy));
            // Its remarks may speak of balls and pegs, so they are kept, and only rules are read.
            let named = item.remarks.iter().filter_map(|remark| Setting::read(remark, toy).ok());
            settings.extend(named.flatten().filter(|setting| setting.is_whole_rule(toy)));
            remarks.extend(item.remarks);
            break;
        }
        let (item, before) = (Item::new(part), settings.len());
        settings.extend(Setting::read(&item.text, toy)?);
        // `[Variant "hanoi"]` and `4 pegs (normal play)` hold settings, but a title's remark does not.
        let is_blank = item.is_blank();
        if settings.len() > before || is_blank {
            for remark in item.remarks {
                let more = Setting::read(&remark, toy)?;
                remarks.extend(more.is_empty().then_some(remark));
                settings.extend(more);
            }
        }
        if settings.len() == before && !(is_blank && before > 0) {
            return Ok(Leading { settings, remarks, rest: Some(start) });
        }
    }
    Ok(Leading { settings, remarks, rest: None })
}

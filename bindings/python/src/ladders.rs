//! Ladders by the million as Python objects. They repeat few words, so each word becomes a string only once.

use std::borrow::Cow;
use std::sync::mpsc;
use std::thread;

use foldhash::HashMap;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use pythonize::pythonize;
use wordpath::Notice;
use wordpath::engine::{BatchLadderRequest, Engine, LadderAnswer};

use crate::waiting::{attached, interruptibly};

pub fn pairs(given: &Bound<'_, PyAny>) -> PyResult<Vec<[String; 2]>> {
    let pair = |pair: Bound<'_, PyAny>| {
        if pair.is_instance_of::<PyString>() {
            return Err(pyo3::exceptions::PyTypeError::new_err("a pair is two words, not one text"));
        }
        // A tuple is much quicker to read than any sequence.
        if pair.is_instance_of::<pyo3::types::PyTuple>() {
            pair.extract::<(String, String)>().map(Into::into)
        } else {
            pair.extract()
        }
    };
    given.try_iter()?.map(|item| pair(item?)).collect()
}

/// One thread makes objects of each part while another prepares the next. It holds the GIL for a part at a time.
pub fn solve(py: Python<'_>, engine: &Engine, request: &BatchLadderRequest) -> PyResult<(Py<PyList>, Vec<Notice>)> {
    const WAITING_PARTS: usize = 4;
    let list = PyList::empty(py).unbind();
    let (outcome, notices) = interruptibly(py, |budget| {
        let (sender, parts) = mpsc::sync_channel(WAITING_PARTS);
        thread::scope(|scope| {
            let list = &list;
            let making = scope.spawn(move || {
                let mut strings = Strings::default();
                parts.into_iter().try_for_each(|part| attached(|py| append(list.bind(py), part, &mut strings)))
            });
            // Solving stays on this thread, which belongs to the call's pool. A part is refused only once the other
            // thread has failed, and that failure is reported.
            let reply = engine.batch_ladder_in_parts(request, budget, move |part| _ = sender.send(part))?;
            let outcome = making.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok((outcome, reply.notices))
        })
    })?;
    outcome.map(|()| (list, notices))
}

/// A word that is borrowed from the index is known by its address.
type Strings = HashMap<usize, Py<PyString>>;

fn append(list: &Bound<'_, PyList>, answers: Vec<LadderAnswer<'_>>, strings: &mut Strings) -> PyResult<()> {
    let py = list.py();
    let mut string = |word: &Cow<'_, str>| match word {
        Cow::Borrowed(word) => {
            strings.entry(word.as_ptr().addr()).or_insert_with(|| PyString::new(py, word).unbind()).bind(py).clone()
        }
        Cow::Owned(word) => PyString::new(py, word),
    };
    for answer in answers {
        let LadderAnswer::Ladder(ladder) = answer else {
            list.append(pythonize(py, &answer)?)?;
            continue;
        };
        let object = PyDict::new(py);
        object.set_item(intern!(py, "from"), string(&ladder.from))?;
        object.set_item(intern!(py, "to"), string(&ladder.to))?;
        object.set_item(intern!(py, "ladder"), PyList::new(py, ladder.ladder.iter().map(&mut string))?)?;
        object.set_item(intern!(py, "steps"), ladder.steps)?;
        if let Some(clues) = ladder.clues {
            object.set_item(intern!(py, "clues"), clues)?;
        }
        list.append(object)?;
    }
    Ok(())
}

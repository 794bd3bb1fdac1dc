//! A list model that is only a list of numbers, so that 150,000 rows cost no objects.

use std::cell::RefCell;

use gtk::gio;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Rows(pub RefCell<Vec<usize>>);

    #[glib::object_subclass]
    impl ObjectSubclass for Rows {
        const NAME: &'static str = "WuziqiRows";
        type Type = super::Rows;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for Rows {}

    impl ListModelImpl for Rows {
        fn item_type(&self) -> glib::Type {
            glib::BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.0.borrow().len() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            self.0
                .borrow()
                .get(position as usize)
                .map(|&number| glib::BoxedAnyObject::new(number).upcast())
        }
    }
}

glib::wrapper! {
    pub struct Rows(ObjectSubclass<imp::Rows>) @implements gio::ListModel;
}

impl Default for Rows {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Rows {
    /// Reports only the stretch that changed, so that the view keeps its place.
    pub fn set(&self, new: Vec<usize>) {
        let old = self.imp().0.replace(new.clone());
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let end = old[start..]
            .iter()
            .rev()
            .zip(new[start..].iter().rev())
            .take_while(|(old, new)| old == new)
            .count();
        self.items_changed(
            start as u32,
            (old.len() - start - end) as u32,
            (new.len() - start - end) as u32,
        );
    }

    pub fn number(item: Option<glib::Object>) -> Option<usize> {
        item.and_downcast::<glib::BoxedAnyObject>().map(|boxed| *boxed.borrow::<usize>())
    }
}

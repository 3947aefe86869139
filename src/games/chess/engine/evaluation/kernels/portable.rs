use super::{Kernels, NEURON_ONE, NEURONS, Neurons, Row};

/// Plain arithmetic, which the compiler vectorises as well as it can.
#[derive(Clone, Copy)]
pub struct Portable;

#[inline(always)]
fn weight(row: &Row, index: usize) -> i16 {
    row[index].cast_signed().into()
}

impl Kernels for Portable {
    #[inline(always)]
    fn update(self, neurons: &mut Neurons, added: &Row, removed: &Row) {
        let mut index = 0;
        while index < NEURONS {
            let change = weight(added, index) - weight(removed, index);
            neurons.0[index] = neurons.0[index].wrapping_add(change);
            index += 1;
        }
    }

    #[inline(always)]
    fn update_from(self, neurons: &mut Neurons, source: &Neurons, added: &Row, removed: &Row) {
        *neurons = *source;
        self.update(neurons, added, removed);
    }

    #[inline(always)]
    fn screlu_dot(self, neurons: &Neurons, weights: &Row) -> i32 {
        let (mut sum, mut index) = (0_i32, 0);
        while index < NEURONS {
            let clipped = neurons.0[index].clamp(0, NEURON_ONE);
            sum =
                sum.wrapping_add(i32::from(clipped * weight(weights, index)) * i32::from(clipped));
            index += 1;
        }
        sum
    }
}

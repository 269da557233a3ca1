//! A simple learned classifier: gradient-boosted trees of depth two.

const ROUNDS: usize = 60;
const LEARNING_RATE: f64 = 0.15;
const CUTS: usize = 12;
/// Pulls small leaves towards "no opinion".
const REGULARISATION: f64 = 10.0;

pub struct Classifier(Vec<Tree>);

enum Tree {
    Leaf(f64),
    Split { feature: usize, cut: f32, sides: Box<[Tree; 2]> },
}

/// The samples, with each feature replaced by how many of its cuts it exceeds.
struct Binned {
    cuts: Vec<Vec<f32>>,
    bins: Vec<Vec<u8>>,
}

impl Classifier {
    pub fn train(samples: &[(&[f32], bool)]) -> Self {
        let cuts_of = |feature: usize| {
            let mut values: Vec<f32> = samples.iter().map(|sample| sample.0[feature]).collect();
            values.sort_by(f32::total_cmp);
            let mut cuts: Vec<f32> = (0..CUTS).map(|at| values[at * values.len() / CUTS]).collect();
            cuts.dedup();
            cuts
        };
        let cuts: Vec<Vec<f32>> = (0..samples[0].0.len()).map(cuts_of).collect();
        let bin = |(value, cuts): (&f32, &Vec<f32>)| cuts.partition_point(|cut| cut < value) as u8;
        let bins = samples.iter().map(|sample| sample.0.iter().zip(&cuts).map(bin).collect()).collect();
        let (binned, rows) = (Binned { cuts, bins }, (0..samples.len()).collect::<Vec<_>>());

        let (mut trees, mut scores) = (Vec::new(), vec![0.0_f64; samples.len()]);
        for _ in 0..ROUNDS {
            let slope = |(score, sample): (&f64, &(&[f32], bool))| {
                let chance = 1.0 / (1.0 + (-score).exp());
                (f64::from(sample.1) - chance, chance * (1.0 - chance))
            };
            let tree = binned.grow(&rows, &scores.iter().zip(samples).map(slope).collect::<Vec<_>>(), 2);
            scores.iter_mut().zip(samples).for_each(|(score, sample)| *score += tree.value(sample.0));
            trees.push(tree);
        }
        Self(trees)
    }

    /// Above zero for "true".
    pub fn log_odds(&self, features: &[f32]) -> f64 {
        self.0.iter().map(|tree| tree.value(features)).sum()
    }
}

impl Binned {
    /// `slopes` holds each sample's gradient and curvature.
    fn grow(&self, rows: &[usize], slopes: &[(f64, f64)], depth: usize) -> Tree {
        let add = |a: (f64, f64), b: (f64, f64)| (a.0 + b.0, a.1 + b.1);
        let worth = |(gradient, curvature): (f64, f64)| gradient * gradient / (curvature + REGULARISATION);
        let whole = rows.iter().map(|&row| slopes[row]).fold((0.0, 0.0), add);
        if depth == 0 {
            return Tree::Leaf(LEARNING_RATE * whole.0 / (whole.1 + REGULARISATION));
        }
        let mut sums = vec![[(0.0, 0.0); CUTS + 1]; self.cuts.len()];
        for &row in rows {
            for (sums, &bin) in sums.iter_mut().zip(&self.bins[row]) {
                sums[usize::from(bin)] = add(sums[usize::from(bin)], slopes[row]);
            }
        }
        let mut best = (f64::MIN, 0, 0);
        for (feature, sums) in sums.iter().enumerate() {
            let mut low = (0.0, 0.0);
            for (bin, &sum) in sums.iter().enumerate().take(self.cuts[feature].len()) {
                low = add(low, sum);
                let gain = worth(low) + worth((whole.0 - low.0, whole.1 - low.1));
                if gain > best.0 {
                    best = (gain, feature, bin);
                }
            }
        }
        let (_, feature, bin) = best;
        let (low, high): (Vec<usize>, Vec<usize>) =
            rows.iter().partition(|&&row| usize::from(self.bins[row][feature]) <= bin);
        let sides = Box::new([low, high].map(|rows| self.grow(&rows, slopes, depth - 1)));
        Tree::Split { feature, cut: self.cuts[feature][bin], sides }
    }
}

impl Tree {
    fn value(&self, features: &[f32]) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Split { feature, cut, sides } => sides[usize::from(features[*feature] > *cut)].value(features),
        }
    }
}

package sim

import (
	"math"
	"slices"
)

// Estimate is a measured figure with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// z is how many standard errors hold 95%.
const z = 1.96

// count is how often something happened, out of how many chances.
type count struct{ times, of int }

func (c *count) add(happened bool) {
	if c.of++; happened {
		c.times++
	}
}

// share returns the count as a share, with Wilson's interval, which holds near 0 and 1 too.
func (c count) share() Estimate {
	if c.of == 0 {
		return Estimate{High: 1}
	}
	n := float64(c.of)
	p, spread := float64(c.times)/n, z*z/n
	centre, half := (p+spread/2)/(1+spread), z*math.Sqrt(p*(1-p)/n+spread/4/n)/(1+spread)
	return Estimate{p, max(min(centre-half, p), 0), min(max(centre+half, p), 1)}
}

// less returns the difference of two independent estimates, by Newcombe's method.
func (e Estimate) less(other Estimate) Estimate {
	d := e.Value - other.Value
	return Estimate{d, d - math.Hypot(e.Value-e.Low, other.High-other.Value), d + math.Hypot(e.High-e.Value, other.Value-other.Low)}
}

// odds returns p/(1-p) of a share p. A certainty counts as a hundred to one, which JSON can hold.
func (e Estimate) odds() Estimate {
	of := func(p float64) float64 { return p / max(1-p, 0.01) }
	return Estimate{of(e.Value), of(e.Low), of(e.High)}
}

// sample is a list of measurements.
type sample []float64

func (s *sample) add(n int) { *s = append(*s, float64(n)) }

func (s sample) sum() (total float64) {
	for _, x := range s {
		total += x
	}
	return total
}

// Mean returns that of some measurements.
func Mean(measured []float64) Estimate { return sample(measured).mean() }

func (s sample) mean() Estimate {
	if len(s) == 0 {
		return Estimate{}
	}
	n := float64(len(s))
	mean, squares := s.sum()/n, 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	half := z * math.Sqrt(squares/max(n-1, 1)/n)
	return Estimate{mean, mean - half, mean + half}
}

// median returns the middle measurement, between the two whose ranks hold it.
func (s sample) median() Estimate {
	if len(s) == 0 {
		return Estimate{}
	}
	sorted, n := slices.Sorted(slices.Values(s)), len(s)
	half := int(math.Ceil(z * math.Sqrt(float64(n)) / 2))
	return Estimate{(sorted[(n-1)/2] + sorted[n/2]) / 2, sorted[max((n-1)/2-half, 0)], sorted[min(n/2+half, n-1)]}
}

// per returns the ratio of two samples' sums, whose measurements go in pairs.
func (s sample) per(other sample) Estimate {
	if other.sum() == 0 {
		return Estimate{}
	}
	ratio, mean, residues := s.sum()/other.sum(), other.mean().Value, make(sample, len(s))
	for i := range s {
		residues[i] = (s[i] - ratio*other[i]) / mean
	}
	spread := residues.mean()
	return Estimate{ratio, ratio + spread.Low, ratio + spread.High}
}

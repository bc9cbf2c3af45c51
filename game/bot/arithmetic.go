package bot

import "math"

// A bot must choose alike on every processor. Some fuse a product with the sum that
// follows, and round once for both, unless the product is converted first. math.Exp
// and math.Log differ in their last bits too, though math.Sqrt does not.

// sum adds products up without fusing them.
type sum float64

func (s *sum) add(x float64) { *s += sum(float64(x)) }

// dot returns the sum of the products of some pairs.
func dot(pairs ...float64) float64 {
	var total sum
	for i := 1; i < len(pairs); i += 2 {
		total.add(pairs[i-1] * pairs[i])
	}
	return float64(total)
}

// halvings is how often exp and log halve their problem, which makes them good to a percent or so.
const halvings = 10

func exp(x float64) float64 {
	y := max(1+float64(x/(1<<halvings)), 0)
	for range halvings {
		y *= y
	}
	return float64(y)
}

func log(x float64) float64 {
	for range halvings {
		x = math.Sqrt(x)
	}
	return float64((x - 1) * (1 << halvings))
}

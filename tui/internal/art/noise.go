package art

import "math"

// noise wanders smoothly between 0 and 1 along t, in its own way for each strand.
func noise(strand int, t float64) float64 {
	whole := math.Floor(t)
	from, to := hash(strand, int(whole)), hash(strand, int(whole)+1)
	return from + (to-from)*(t-whole)
}

// hash returns a number from 0 to 1 that looks random but depends only on a and b.
func hash(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

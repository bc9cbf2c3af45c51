package fit

import (
	"errors"

	"gonum.org/v1/gonum/mat"
)

// ridge is a least-squares problem whose unknowns, named by K, are each drawn toward a figure.
type ridge[K comparable] struct {
	index map[K]int
	pulls []pull
	rows  []row
}

type pull struct{ weight, toward float64 }

type row struct {
	at       []int
	times    []float64
	measured float64
}

// shrink names an unknown, and draws it toward a figure as hard as so many rows would. Only its first call counts.
func (r *ridge[K]) shrink(k K, weight, toward float64) {
	if r.index == nil {
		r.index = map[K]int{}
	}
	if _, named := r.index[k]; !named {
		r.index[k], r.pulls = len(r.pulls), append(r.pulls, pull{weight, toward})
	}
}

// add notes a measurement of a sum of unknowns, all of which have been named.
func (r *ridge[K]) add(terms map[K]float64, measured float64) {
	next := row{measured: measured}
	for k, times := range terms {
		next.at, next.times = append(next.at, r.index[k]), append(next.times, times)
	}
	r.rows = append(r.rows, next)
}

func (r *ridge[K]) solve() (map[K]float64, error) {
	n := len(r.pulls)
	left, right := make([]float64, n*n), make([]float64, n)
	for i, p := range r.pulls {
		left[i*n+i], right[i] = p.weight, p.weight*p.toward
	}
	for _, row := range r.rows {
		for a, i := range row.at {
			right[i] += row.times[a] * row.measured
			for b, j := range row.at {
				left[i*n+j] += row.times[a] * row.times[b]
			}
		}
	}
	var (
		factors mat.Cholesky
		x       mat.VecDense
	)
	if !factors.Factorize(mat.NewSymDense(n, left)) {
		return nil, errors.New("the trials have no best fit")
	}
	if err := factors.SolveVecTo(&x, mat.NewVecDense(n, right)); err != nil {
		return nil, err
	}
	found := map[K]float64{}
	for k, i := range r.index {
		found[k] = x.AtVec(i)
	}
	return found, nil
}

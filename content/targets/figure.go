package targets

import (
	"slices"
	"strings"

	"lodefall/content/internal/format"
	"lodefall/game/bot/balance"
)

// figure reads the figures at and under a key, which may be written with dots, in quotes or as tables.
func (r *reader) figure(at []string, value any) {
	if len(r.problems) >= format.MaxFailures || len(r.sheet.Figures) > most {
		return
	}
	f := balance.Figure{Key: strings.Join(at[1:], ".")}
	var err error
	f.Value, f.Min, f.Max, err = format.FindNumber(r.content, f.Key)
	if table, ok := value.(map[string]any); ok && err != nil && len(table) > 0 {
		for _, key := range r.inOrder(at, table) {
			r.figure(append(slices.Clip(at), key), table[key])
		}
		return
	}
	switch {
	case err != nil:
		r.fail(at, "%v", err)
	case slices.ContainsFunc(r.sheet.Figures, func(other balance.Figure) bool { return other.Key == f.Key }):
		r.fail(at, "this figure is given twice")
	case len(r.sheet.Figures) == most:
		r.fail(at, "there are more figures than the limit of %d", most)
	default:
		r.narrow(at, &f, value)
	}
	r.sheet.Figures = append(r.sheet.Figures, f)
}

func (r *reader) narrow(at []string, f *balance.Figure, value any) {
	list, ok := value.([]any)
	if ok && len(list) == 0 {
		if f.Value > 0 { // damage that heals is no small change
			f.Min = max(f.Min, 0)
		}
		return
	}
	var ends []int64
	for _, item := range list {
		if n, ok := item.(int64); ok {
			ends = append(ends, n)
		}
	}
	switch {
	case len(list) != 2 || len(ends) != 2 || ends[0] > ends[1]:
		r.fail(at, "expected the least and the most as whole numbers, such as [%d, %d], or [] for any", max(f.Min, f.Value-1), min(f.Max, f.Value+1))
	case ends[0] < int64(f.Min) || ends[1] > int64(f.Max):
		r.fail(at, "a mod can set this only from %d to %d", f.Min, f.Max)
	case ends[0] > int64(f.Value) || ends[1] < int64(f.Value):
		r.fail(at, "the range must hold the present value, %d; to start from another, set it in a mod", f.Value)
	default:
		f.Min, f.Max = int(ends[0]), int(ends[1])
	}
}

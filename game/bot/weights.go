package bot

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"strings"
	"sync"
)

// Weights are all that a bot has learnt. Once a bot has them they must not be changed: change a Clone.
type Weights struct {
	Figures
	// Trials counts the battles that the values were learnt from.
	Trials int              `json:"trials"`
	Priors map[Sort]Prior   `json:"priors"`
	Values map[string]Value `json:"values"`

	appraisers appraisers
}

// Prior turns the probe of an entry into a guess at its value.
type Prior struct {
	Base  float64 `json:"base"`
	Slope float64 `json:"slope"`
}

// Value is what was learnt of an entry.
type Value struct {
	// Health is what it saves in a battle, or in a turn if it lingers.
	Health float64 `json:"health"`
	// Probe is what the short probe made of it, when its definition had this fingerprint.
	Probe       float64 `json:"probe"`
	Fingerprint string  `json:"fingerprint"`
}

//go:embed weights.json
var shippedWeights string

// Shipped returns the weights that come with the game.
var Shipped = sync.OnceValue(func() *Weights {
	w := new(Weights)
	if err := w.read(shippedWeights); err != nil {
		panic("weights.json: " + err.Error())
	}
	return w
})

// ParseWeights reads a weights file. What it leaves out is as shipped.
func ParseWeights(text string) (*Weights, error) {
	w := Shipped().Clone()
	return w, w.read(text)
}

func (w *Weights) read(text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if !json.Valid([]byte(text)) {
		err := json.Unmarshal([]byte(text), w)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return fmt.Errorf("line %d: %w", 1+strings.Count(text[:syntax.Offset], "\n"), err)
		}
		return err
	}
	if err := decoder.Decode(w); err != nil {
		return err
	}
	return w.check()
}

const (
	// MostFigure is the most that a figure can be.
	MostFigure = 1000
	mostLines  = 64
)

func (w *Weights) check() error {
	for group, figures := range reflect.ValueOf(w.Figures).Fields() {
		for field, figure := range figures.Fields() {
			if n := figure.Convert(reflect.TypeFor[float64]()).Float(); n < 0 || n > MostFigure {
				return fmt.Errorf("%s.%s is %v, not from 0 to %d", group.Tag.Get("json"), field.Tag.Get("json"), n, MostFigure)
			}
		}
	}
	switch s := &w.Style; {
	case min(s.BestLines, s.CasualLines) < 1 || max(s.BestLines, s.CasualLines) > mostLines:
		return fmt.Errorf("a bot follows 1 to %d lines", mostLines)
	case min(s.Tries, s.Patience, s.Hurting, s.Dying) < 1 || max(s.Hurting, s.Dying) > mostLines:
		return fmt.Errorf("style.tries and patience must be above 0, and hurting and dying from 1 to %d", mostLines)
	case w.Run.Gold == 0 || w.Fight.HealthATurn == 0:
		return errors.New("run.gold and fight.health_a_turn must be above 0")
	case w.Trials < 0:
		return errors.New("trials must not be below 0")
	default:
		return nil
	}
}

// Clone returns a copy that can be changed.
func (w *Weights) Clone() *Weights {
	c := &Weights{Figures: w.Figures, Trials: w.Trials, Priors: map[Sort]Prior{}, Values: map[string]Value{}}
	maps.Copy(c.Priors, w.Priors)
	maps.Copy(c.Values, w.Values)
	return c
}

// File returns the weights as a file, with a line for each figure and each entry.
func (w *Weights) File() ([]byte, error) {
	text, err := json.MarshalIndent(w, "", "\t")
	return append(regexp.MustCompile(`\n\t\t\t|\n\t\t(\})`).ReplaceAll(text, []byte(" $1")), '\n'), err
}

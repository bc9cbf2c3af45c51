package saves

// current is the format that this release writes. To change what is stored,
// raise the version and add the migration from the one before.
var current = format{version: 2, migrations: map[int]migration{
	1: toFormat2,
}}

// object is a JSON object, whose numbers are [json.Number].
type object = map[string]any

// eachRun returns a migration that changes every run in a document: a slot's
// own, and the one that a tape or a recording starts from. It changes each recorded view too.
func eachRun(change func(run object) error, changeView func(view object)) migration {
	return func(k kind, doc object) error {
		var runs, steps []object
		switch k {
		case slotKind:
			runs = objects(doc["run"])
			for _, tape := range objects(doc["tapes"]) {
				steps = append(steps, objects(tape["steps"])...)
			}
		case stepsKind:
			steps = objects(doc["steps"])
		case profileKind, historyKind:
		}
		for _, step := range steps {
			runs = append(runs, objects(step["start"])...)
			for _, view := range objects(step["view"]) {
				changeView(view)
			}
		}
		for _, run := range runs {
			if err := change(run); err != nil {
				return err
			}
		}
		return nil
	}
}

// objects returns the objects in a list, or the value itself if it is one.
// Anything else is left for decoding to refuse.
func objects(value any) (found []object) {
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	for _, item := range list {
		if o, ok := item.(object); ok {
			found = append(found, o)
		}
	}
	return found
}

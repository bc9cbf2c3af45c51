package sim

// Check returns the error that [Run] would, without playing.
func Check(plan Plan) error {
	_, err := prepare(&plan)
	return err
}

// CheckTrials returns the error that [RunTrials] would, without playing.
func CheckTrials(plan Plan) error {
	s, err := newStart(&plan)
	if err == nil {
		_, err = newDealer(s)
	}
	return err
}

package fight

func (f *fight) hint() {}

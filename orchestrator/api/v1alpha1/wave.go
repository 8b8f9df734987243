package v1alpha1

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// ParseWave reads the value of a wave annotation.
func ParseWave(text string) (int32, error) {
	wave, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, which is not an integer", WaveAnnotation, text)
	}
	return int32(wave), nil
}

// ParseSoak reads the value of a soak annotation.
func ParseSoak(text string) (time.Duration, error) {
	seconds, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, which is not a number of seconds", SoakAnnotation, text)
	}
	return time.Duration(seconds) * time.Second, nil
}

package main

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"
)

// output is the value of -o.
type output string

const (
	asText output = "text"
	asJSON output = "json"
)

func addOutput(command *cobra.Command) *output {
	o := new(asText)
	command.Flags().VarP(o, "output", "o", "Output format: text or json")
	_ = command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{string(asText), string(asJSON)}, cobra.ShellCompDirectiveNoFileComp))
	return o
}

func (o *output) String() string { return string(*o) }
func (o *output) Type() string   { return "format" }

func (o *output) Set(value string) error {
	if *o = output(value); *o != asText && *o != asJSON {
		return errors.New("must be text or json")
	}
	return nil
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

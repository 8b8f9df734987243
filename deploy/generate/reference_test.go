package main

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryFieldIsDescribed(t *testing.T) {
	root, err := rolloutSchema()
	require.NoError(t, err)
	require.NotEmpty(t, root.Properties["spec"].Properties)

	var check func(path string, s *schema)
	check = func(path string, s *schema) {
		require.NotEmpty(t, s.Description, path)
		for name, field := range element(s).Properties {
			check(path+"."+name, &field)
		}
	}
	delete(root.Properties, "metadata") // the API server describes it
	check("operatorrollout", root)
}

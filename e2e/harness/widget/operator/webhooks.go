package main

import (
	"context"
	"encoding/json"
	"net/http"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

const mostReplicas = 10

func validate(_ context.Context, request admission.Request) admission.Response {
	var widget struct{ Spec struct{ Replicas int } }
	if err := json.Unmarshal(request.Object.Raw, &widget); err != nil {
		return admission.Errored(http.StatusBadRequest, err)
	}
	if widget.Spec.Replicas > mostReplicas {
		return admission.Denied("release " + release + " allows at most 10 replicas")
	}
	return admission.Allowed("")
}

// replicasField is the only difference between the two versions of a Widget.
var replicasField = map[string]string{"example.com/v1alpha1": "count", "example.com/v1": "replicas"}

func convert(w http.ResponseWriter, r *http.Request) {
	var review apiextensionsv1.ConversionReview
	if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	review.Response = &apiextensionsv1.ConversionResponse{UID: review.Request.UID, Result: metav1.Status{Status: metav1.StatusSuccess}}
	for _, object := range review.Request.Objects {
		var widget unstructured.Unstructured
		if err := widget.UnmarshalJSON(object.Raw); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		from, to := replicasField[widget.GetAPIVersion()], replicasField[review.Request.DesiredAPIVersion]
		if spec, _ := widget.Object["spec"].(map[string]any); spec[from] != nil && from != to {
			spec[to] = spec[from]
			delete(spec, from)
		}
		widget.SetAPIVersion(review.Request.DesiredAPIVersion)
		review.Response.ConvertedObjects = append(review.Response.ConvertedObjects, runtime.RawExtension{Object: &widget})
	}
	review.Request = nil
	_ = json.NewEncoder(w).Encode(review) // the API server reports an answer that it did not get
}

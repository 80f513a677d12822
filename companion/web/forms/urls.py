"""The route of the forms. It is private."""

from django.urls import path

from companion.web.forms import views

urlpatterns = [path("t/<str:key>/forms/<slug:name>", views.post, name="form")]

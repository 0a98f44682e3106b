import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { actOnSingleClicks } from "./components/forms/single-clicks.js";
import "./styles/index.css";

actOnSingleClicks();
createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

"""The tornado: its funnel, its debris, and the cars that it whirls away."""

// On a touch screen, focusing a field brings up a keyboard that covers half of the page.

export const hasTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

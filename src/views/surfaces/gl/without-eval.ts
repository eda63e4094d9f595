// Replaces the code that PixiJS would otherwise generate at run time.
import 'pixi.js/unsafe-eval';
